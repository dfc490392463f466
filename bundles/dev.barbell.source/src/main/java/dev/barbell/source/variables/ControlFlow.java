package dev.barbell.source.variables;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.barbell.model.reliability.StaticAnalysis;
import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.ContinueStatement;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.LabeledStatement;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.ReturnStatement;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.jspecify.annotations.Nullable;

/** Gives each statement of a member a value that stands for the conditions under which it runs. */
final class ControlFlow {
    private final ValueNumbers values;
    private final Function<ASTNode, List<Integer>> valuesIn;
    private final Map<ASTNode, Integer> controls = new HashMap<>();
    private final SetMultimap<Integer, Integer> sources = LinkedHashMultimap.create();
    private final Map<ASTNode, Statement> following = new HashMap<>();

    ControlFlow(TypeMember member, ValueNumbers values, Function<ASTNode, List<Integer>> valuesIn) {
        this.values = values;
        this.valuesIn = valuesIn;
        List<Statement> statements = member.find(Statement.class);
        for (Statement statement : statements) {
            if (statement.getLocationInParent().isChildListProperty() && !following.containsKey(statement)) {
                chain(statement);
            }
            sources.putAll(controlOf(statement), around(statement));
        }
        statements.forEach(this::addJump);
    }

    /** Whatever keeps a statement from running keeps those after it too. */
    private void chain(Statement first) {
        List<Statement> siblings = AstNodes.of(
                (List<?>) first.getParent().getStructuralProperty(first.getLocationInParent()), Statement.class);
        for (int i = 0; i + 1 < siblings.size(); i++) {
            following.put(siblings.get(i), siblings.get(i + 1));
            sources.put(controlOf(siblings.get(i + 1)), controlOf(siblings.get(i)));
        }
        following.put(Iterables.getLast(siblings), Iterables.getLast(siblings));
    }

    private int controlOf(ASTNode statement) {
        return controls.computeIfAbsent(statement, unmet -> values.nameless());
    }

    /** The conditions between a node and the statement around it, and that statement's own. */
    List<Integer> around(ASTNode node) {
        List<Integer> found = new ArrayList<>();
        for (ASTNode part = node; part.getParent() != null; part = part.getParent()) {
            Expression condition = conditionOver(part);
            if (condition != null) {
                found.addAll(valuesIn.apply(condition));
            }
            if (part.getParent() instanceof Statement outer) {
                found.add(controlOf(outer));
                break;
            }
        }
        return found;
    }

    private static @Nullable Expression conditionOver(ASTNode part) {
        ASTNode parent = part.getParent();
        Expression condition = switch (parent.getNodeType()) {
            case ASTNode.IF_STATEMENT -> ((IfStatement) parent).getExpression();
            case ASTNode.WHILE_STATEMENT -> ((WhileStatement) parent).getExpression();
            case ASTNode.DO_STATEMENT -> ((DoStatement) parent).getExpression();
            case ASTNode.FOR_STATEMENT ->
                part.getLocationInParent() == ForStatement.INITIALIZERS_PROPERTY
                        ? null
                        : ((ForStatement) parent).getExpression();
            case ASTNode.ENHANCED_FOR_STATEMENT -> ((EnhancedForStatement) parent).getExpression();
            case ASTNode.SWITCH_STATEMENT -> ((SwitchStatement) parent).getExpression();
            case ASTNode.SWITCH_EXPRESSION -> ((SwitchExpression) parent).getExpression();
            case ASTNode.CONDITIONAL_EXPRESSION -> ((ConditionalExpression) parent).getExpression();
            default -> null;
        };
        return part.equals(condition) ? null : condition;
    }

    /** A jump decides over the statements that it skips, and over the later rounds of the loops that it leaves. */
    private void addJump(Statement jump) {
        boolean breaks = jump instanceof BreakStatement && !AstNodes.isImplicitBreak(jump);
        if (!breaks
                && !(jump instanceof ContinueStatement
                        || jump instanceof ReturnStatement
                        || jump instanceof ThrowStatement)) {
            return;
        }
        for (ASTNode left = jump;
                !(left instanceof BodyDeclaration || left instanceof LambdaExpression);
                left = left.getParent()) {
            Statement body = bodyOfLoop(left);
            boolean arrived = isTarget(left, jump);
            if (body != null && (breaks || !arrived)) {
                sources.put(controlOf(body), controlOf(jump));
            }
            if (arrived) {
                return;
            }
            Statement next = following.get(left);
            if (next != null && !next.equals(left)) {
                sources.put(controlOf(next), controlOf(jump));
            }
        }
    }

    private static boolean isTarget(ASTNode node, Statement jump) {
        if (jump instanceof BreakStatement leaving) {
            return leaving.getLabel() == null
                    ? bodyOfLoop(node) != null || node instanceof SwitchStatement
                    : hasLabel(node, leaving.getLabel());
        }
        return jump instanceof ContinueStatement again
                && bodyOfLoop(node) != null
                && (again.getLabel() == null || hasLabel(node.getParent(), again.getLabel()));
    }

    private static boolean hasLabel(ASTNode node, SimpleName label) {
        return node instanceof LabeledStatement labeled
                && labeled.getLabel().getIdentifier().equals(label.getIdentifier());
    }

    private static @Nullable Statement bodyOfLoop(ASTNode node) {
        return switch (node.getNodeType()) {
            case ASTNode.WHILE_STATEMENT -> ((WhileStatement) node).getBody();
            case ASTNode.DO_STATEMENT -> ((DoStatement) node).getBody();
            case ASTNode.FOR_STATEMENT -> ((ForStatement) node).getBody();
            case ASTNode.ENHANCED_FOR_STATEMENT -> ((EnhancedForStatement) node).getBody();
            default -> null;
        };
    }

    Stream<StaticAnalysis.Link> links() {
        return sources.asMap().entrySet().stream()
                .map(link -> new StaticAnalysis.Link(link.getKey(), List.copyOf(link.getValue()), List.of()));
    }
}
