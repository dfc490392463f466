package dev.barbell.source.variables;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.barbell.model.reliability.MethodMetrics;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.ResolvedUnit;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.compiler.IScanner;
import org.eclipse.jdt.core.compiler.ITerminalSymbols;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.Comment;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.WhileStatement;

/** Takes the metrics of the methods in one file. */
final class MetricsReader {
    private static final Set<String> CLOSERS = Set.of(")", "]", "}");
    private static final Set<String> NAMED_OPERANDS = Set.of("true", "false", "null", "this");

    private final ResolvedUnit unit;
    private final IScanner scanner;
    private final BitSet commentLines = new BitSet();

    MetricsReader(ResolvedUnit unit) {
        this.unit = unit;
        String level = unit.language().compliance();
        scanner = ToolFactory.createScanner(
                false, false, false, level, level, unit.language().preview());
        scanner.setSource(unit.source().text().toCharArray());
        for (Comment comment : AstNodes.of(unit.tree().getCommentList(), Comment.class)) {
            commentLines.set(unit.line(comment), lastLine(comment) + 1);
        }
    }

    int lastLine(ASTNode node) {
        return unit.tree().getLineNumber(AstNodes.end(node) - 1);
    }

    MethodMetrics of(MethodDeclaration method, int bytecodeSize) {
        Block body = method.getBody();
        Multiset<String> operators = HashMultiset.create();
        Multiset<String> operands = HashMultiset.create();
        countTokens(body, operators, operands);
        List<Statement> statements = AstNodes.find(body, Statement.class, AstNodes::isExecuted);
        IntSummaryStatistics nesting = statements.stream()
                .mapToInt(statement -> nestingOf(statement, body))
                .summaryStatistics();
        int first = unit.line(method.getName());
        int lines = lastLine(method) - first + 1;
        return new MethodMetrics(
                operators.elementSet().size(),
                operands.elementSet().size(),
                operators.size(),
                operands.size(),
                1
                        + AstNodes.find(body, ASTNode.class, node -> true).stream()
                                .mapToInt(MetricsReader::decisionsOf)
                                .sum(),
                Math.max(0, nesting.getMax()),
                nesting.getAverage(),
                lines,
                statements.size(),
                statements.stream()
                        .mapToInt(statement -> isBranch(statement) ? 1 : 0)
                        .average()
                        .orElse(0),
                (double) commentLines.get(first, first + lines).cardinality() / lines,
                bytecodeSize);
    }

    /** A pair of brackets is one operator. The body's own braces do not count. */
    private void countTokens(Block body, Multiset<String> operators, Multiset<String> operands) {
        scanner.resetTo(AstNodes.start(body) + 1, AstNodes.end(body) - 2);
        while (true) {
            int kind;
            try {
                kind = scanner.getNextToken();
            } catch (InvalidInputException unnamedToken) {
                continue;
            }
            if (kind == ITerminalSymbols.TokenNameEOF) {
                return;
            }
            String token = new String(scanner.getCurrentTokenSource());
            if (!CLOSERS.contains(token)) {
                (isOperand(token) ? operands : operators).add(token);
            }
        }
    }

    private static boolean isOperand(String token) {
        return NAMED_OPERANDS.contains(token)
                || token.matches("(?s)(\\.?\\d|[\"']).*")
                || (SourceVersion.isIdentifier(token) && !SourceVersion.isKeyword(token));
    }

    private static int decisionsOf(ASTNode node) {
        if (node instanceof InfixExpression infix) {
            boolean decides = infix.getOperator() == InfixExpression.Operator.CONDITIONAL_AND
                    || infix.getOperator() == InfixExpression.Operator.CONDITIONAL_OR;
            return decides ? 1 + infix.extendedOperands().size() : 0;
        } else if (node instanceof SwitchCase arm) {
            return arm.isDefault() ? 0 : 1;
        }
        return node instanceof ConditionalExpression
                        || node instanceof CatchClause
                        || (isBranch(node) && !(node instanceof SwitchStatement))
                ? 1
                : 0;
    }

    private static boolean isBranch(ASTNode node) {
        return node instanceof IfStatement
                || node instanceof SwitchStatement
                || node instanceof ForStatement
                || node instanceof EnhancedForStatement
                || node instanceof WhileStatement
                || node instanceof DoStatement;
    }

    /** An {@code else if} is no deeper than its {@code if}. */
    private static int nestingOf(Statement statement, Block body) {
        int depth = 0;
        for (ASTNode part = statement; !part.equals(body); part = part.getParent()) {
            ASTNode outer = part.getParent();
            boolean chained =
                    part instanceof IfStatement && part.getLocationInParent() == IfStatement.ELSE_STATEMENT_PROPERTY;
            depth += !chained && (isBranch(outer) || outer instanceof TryStatement || outer instanceof SwitchExpression)
                    ? 1
                    : 0;
        }
        return depth;
    }
}
