package dev.barbell.source.parse;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Condition;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.LabeledStatement;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.SynchronizedStatement;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.TypeDeclarationStatement;
import org.eclipse.jdt.core.dom.WhileStatement;

/**
 * Gives each statement a counter that moves exactly when it starts. A statement gets a probe of its own only where no
 * counter already says that, so an exception halfway leaves exactly the statements before it counted.
 */
record StatementProbes(BodyScanner scanner) {
    /** No counter says how often control gets here. */
    static final int UNKNOWN = -1;

    /** Each of these takes the counter of arrivals at the start, and returns that of arrivals at the end. */
    int scanAll(List<Statement> statements, int arrivals) {
        int counter = arrivals;
        for (Statement statement : statements) {
            counter = scan(statement, counter);
        }
        return counter;
    }

    int scan(Statement statement, int arrivals) {
        if (statement instanceof Block block) {
            return scanAll(AstNodes.of(block.statements(), Statement.class), arrivals);
        } else if (statement instanceof LabeledStatement labeled) {
            scan(labeled.getBody(), arrivals);
            return UNKNOWN;
        } else if (statement instanceof TypeDeclarationStatement local) {
            scanner.localTypes().scan(local.getDeclaration());
            return arrivals;
        } else if (!AstNodes.isExecuted(statement)) {
            return arrivals;
        }
        int counter = arrivals;
        if (counter == UNKNOWN) {
            counter = scanner.body().newCounters(1);
            scanner.body().insertHit(AstNodes.start(withLabels(statement)), counter);
        }
        scanner.body().add(new Body.Statement(scanner.file().line(statement), counter));
        scanner.sites().addStatement(statement, counter);
        if (statement instanceof ThrowStatement) {
            scanner.body().paths().insertThrowing(AstNodes.start(withLabels(statement)));
        }
        return scanParts(statement, counter);
    }

    private int scanParts(Statement statement, int counter) {
        List<Integer> reach = List.of(counter);
        if (statement instanceof IfStatement choice) {
            return new IfProbes(scanner).scan(choice, reach);
        } else if (statement instanceof WhileStatement loop) {
            return new LoopProbes(scanner).scanWhile(loop, reach);
        } else if (statement instanceof ForStatement loop) {
            return new LoopProbes(scanner).scanFor(loop, reach);
        } else if (statement instanceof EnhancedForStatement loop) {
            return new LoopProbes(scanner).scanForEach(loop, reach);
        } else if (statement instanceof DoStatement loop) {
            new LoopProbes(scanner).scanDo(loop, reach);
        } else if (statement instanceof SwitchStatement choice) {
            new SwitchProbes(scanner).scanStatement(choice, reach);
        } else if (statement instanceof TryStatement attempt) {
            scanTry(attempt, counter);
        } else if (statement instanceof SynchronizedStatement locked) {
            scanner.scanExpression(locked.getExpression(), reach);
            scan(locked.getBody(), UNKNOWN);
        } else {
            scanner.scanExpression(statement, reach);
            return Completion.cannotThrow(statement) && !Jump.isOne(statement) ? counter : UNKNOWN;
        }
        return UNKNOWN;
    }

    private void scanTry(TryStatement attempt, int counter) {
        String throwingBefore = scanner.body().paths().insertTrying(attempt);
        boolean closesResources = !attempt.resources().isEmpty();
        if (closesResources) {
            scanner.body().callsOut();
            scanner.scanExpressions(attempt.resources(), List.of(counter));
        }
        scan(attempt.getBody(), closesResources ? UNKNOWN : counter);
        for (CatchClause clause : AstNodes.of(attempt.catchClauses(), CatchClause.class)) {
            int start = scanner.file().nextToken(AstNodes.start(clause.getBody()) + 1);
            scanner.body().paths().insertCaught(start, throwingBefore);
            // A clause without statements is counted too, as a test that enters it covers more than one that does not.
            int caught = scanner.body().newCatchCounter();
            scanner.body().insertHit(start, caught);
            scanner.sites()
                    .addOutcome(
                            clause,
                            true,
                            new Condition(
                                    scanner.file().line(clause),
                                    "",
                                    "catches "
                                            + scanner.file()
                                                    .excerpt(clause.getException()
                                                            .getType()),
                                    List.of(caught)));
            scan(clause.getBody(), caught);
        }
        if (attempt.getFinally() != null) {
            scan(attempt.getFinally(), UNKNOWN);
        }
    }

    /** Scans the body of a branch or a loop, which may lack braces, and counts its start with a new probe. */
    void scanCounted(Statement statement, int counter) {
        scanner.body().insert(AstNodes.start(statement), "{");
        scanner.body().insertHit(AstNodes.start(statement), counter);
        scan(statement, counter);
        scanner.body().insert(AstNodes.end(statement), "}");
    }

    /** Scans the body of a branch or a loop that starts as often as {@code starts} add up to. */
    void scanNested(Statement statement, List<Integer> starts) {
        scanner.body().insert(AstNodes.start(statement), "{");
        scan(statement, starts.size() == 1 ? starts.get(0) : UNKNOWN);
        scanner.body().insert(AstNodes.end(statement), "}");
    }

    static ASTNode withLabels(ASTNode statement) {
        return statement.getParent() instanceof LabeledStatement labeled ? withLabels(labeled) : statement;
    }
}
