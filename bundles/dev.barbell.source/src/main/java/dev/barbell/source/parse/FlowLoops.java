package dev.barbell.source.parse;

import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.source.parse.ScannedRegion.Label;
import dev.barbell.source.parse.ScannedRegion.Mark;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.core.dom.ContinueStatement;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.jspecify.annotations.Nullable;

/** Writes the flow of a loop. Its header belongs to the region around it, and a body with a call is a region itself. */
final class FlowLoops {
    private final FlowState flow;
    private final ScannedRegion code;
    private final Statement loop;
    private final Label top = new Label();
    private final Label enter = new Label();
    private final Label after = new Label();

    FlowLoops(FlowState flow, Statement loop) {
        this.flow = flow;
        this.loop = loop;
        code = flow.code();
    }

    void scan() {
        if (loop instanceof WhileStatement plain) {
            test(plain.getExpression());
            scanBody(plain.getBody());
        } else if (loop instanceof ForStatement counted) {
            AstNodes.of(counted.initializers(), Expression.class).forEach(flow.expressions()::evaluate);
            test(counted.getExpression());
            scanBody(counted.getBody());
            update(AstNodes.of(counted.updaters(), Expression.class));
        } else if (loop instanceof EnhancedForStatement each) {
            testElements(each.getExpression());
            scanBody(each.getBody());
        } else if (loop instanceof DoStatement bottom) {
            test(null);
            scanBody(bottom.getBody());
            flow.expressions().testUnderOwnMark(bottom.getExpression(), top, after);
        }
        code.goTo(top);
        code.place(after);
    }

    private void test(@Nullable Expression condition) {
        code.place(top);
        if (condition != null) {
            flow.expressions().test(condition, enter, after);
        }
    }

    private void testElements(Expression source) {
        flow.expressions().evaluate(source);
        code.place(top);
        flow.mayThrow(source);
        code.either(() -> {
            Condition ended = flow.sites().outcomeOf(source, false);
            // A way keeps only the first outcome of a loop, so this one shows only where there was no round.
            code.when(loop, new Condition(ended.line(), ended.code(), "is empty", ended.counters()));
            code.goTo(after);
        });
        flow.when(loop, source, true);
    }

    private void update(List<Expression> updaters) {
        if (!updaters.isEmpty()) {
            Mark mark = code.addMark();
            flow.sites().ahead(updaters.get(0)).fill(() -> mark.probe("", ","));
            flow.inBranch(mark, () -> updaters.forEach(flow.expressions()::evaluate));
        }
    }

    private void scanBody(Statement body) {
        Label next = new Label();
        FlowState.Scope leaving = FlowState.leaving(loop, after);
        code.place(enter);
        flow.within(
                jump -> jump.statement() instanceof ContinueStatement && leaving.take(jump) != null
                        ? next
                        : leaving.take(jump),
                () -> {
                    if (flow.sites().hasCalls(body)) {
                        scanRegion(body);
                    } else {
                        flow.statements().scanBranch(body);
                    }
                });
        code.place(next);
    }

    private void scanRegion(Statement body) {
        BodyScanner scanner = flow.scanner();
        PathProbes probes = scanner.body().paths();
        ScannedRegion round = probes.addRegion(
                scanner.file().line(loop),
                scanner.file().lastLine(loop),
                flow.sites().startsOf(body),
                true);
        FlowState inner = new FlowState(scanner, round);
        inner.statements().scan(body);
        Set<Jump> exits = inner.finish();

        Mark entered = code.addMark();
        probes.fillRound(flow.sites().around(body), round, entered);
        flow.inBranch(
                entered, () -> flow.throwing(body, () -> flow.step(FlowInstruction.Kind.LOOP, probes.indexOf(round))));
        for (Jump exit : exits) {
            Statement statement = Objects.requireNonNull(exit.statement());
            code.either(() -> {
                if (!(statement instanceof ContinueStatement && loop.equals(Jump.targetOf(statement)))) {
                    code.when(
                            statement,
                            new Condition(
                                    scanner.file().line(statement),
                                    scanner.file().excerpt(statement).replaceFirst(";$", ""),
                                    "is reached",
                                    flow.sites().countersOf(statement)));
                }
                flow.jump(exit);
            });
        }
        if (!Completion.canCompleteNormally(body)) {
            code.stop();
        }
    }
}
