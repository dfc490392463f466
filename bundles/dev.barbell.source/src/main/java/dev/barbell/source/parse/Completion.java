package dev.barbell.source.parse;

import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.CastExpression;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.ContinueStatement;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LabeledStatement;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.PostfixExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.ReturnStatement;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.SynchronizedStatement;
import org.eclipse.jdt.core.dom.ThisExpression;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.eclipse.jdt.core.dom.YieldStatement;
import org.jspecify.annotations.Nullable;

/** How statements can end, after section 14.22 of the language specification. */
final class Completion {
    private static final Set<String> DIVISIONS = Set.of("/", "%", "/=", "%=");

    private Completion() {}

    static boolean canCompleteNormally(Statement statement) {
        if (statement instanceof Block block) {
            List<Statement> inner = AstNodes.of(block.statements(), Statement.class);
            inner.removeIf(AstNodes::isImplicitBreak);
            return inner.isEmpty() || canCompleteNormally(inner.get(inner.size() - 1));
        } else if (statement instanceof IfStatement choice) {
            return choice.getElseStatement() == null
                    || canCompleteNormally(choice.getThenStatement())
                    || canCompleteNormally(choice.getElseStatement());
        } else if (statement instanceof LabeledStatement labeled) {
            return canCompleteNormally(labeled.getBody()) || isBroken(labeled.getBody());
        } else if (statement instanceof WhileStatement loop) {
            return !isAlwaysTrue(loop.getExpression()) || isBroken(loop);
        } else if (statement instanceof ForStatement loop) {
            return !isAlwaysTrue(loop.getExpression()) || isBroken(loop);
        } else if (statement instanceof DoStatement loop) {
            boolean tests = canCompleteNormally(loop.getBody()) || isContinued(loop);
            return (tests && !isAlwaysTrue(loop.getExpression())) || isBroken(loop);
        } else if (statement instanceof SwitchStatement choice) {
            return canComplete(choice);
        } else if (statement instanceof SynchronizedStatement locked) {
            return canCompleteNormally(locked.getBody());
        } else if (statement instanceof TryStatement attempt) {
            return canComplete(attempt);
        } else if (statement instanceof YieldStatement result) {
            return result.isImplicit();
        }
        return !(statement instanceof ReturnStatement
                || statement instanceof ThrowStatement
                || statement instanceof BreakStatement
                || statement instanceof ContinueStatement);
    }

    private static boolean canComplete(SwitchStatement choice) {
        List<Statement> inner = AstNodes.of(choice.statements(), Statement.class);
        if (inner.isEmpty() || !SwitchProbes.alwaysMatches(choice) || isBroken(choice)) {
            return true;
        }
        if (((SwitchCase) inner.get(0)).isSwitchLabeledRule()) {
            return inner.stream().anyMatch(rule -> !(rule instanceof SwitchCase) && canCompleteNormally(rule));
        }
        return canCompleteNormally(inner.get(inner.size() - 1));
    }

    private static boolean canComplete(TryStatement attempt) {
        boolean reachesEnd = canCompleteNormally(attempt.getBody())
                || AstNodes.of(attempt.catchClauses(), CatchClause.class).stream()
                        .anyMatch(clause -> canCompleteNormally(clause.getBody()));
        return reachesEnd && (attempt.getFinally() == null || canCompleteNormally(attempt.getFinally()));
    }

    private static boolean isAlwaysTrue(@Nullable Expression condition) {
        return condition == null || Boolean.TRUE.equals(condition.resolveConstantExpressionValue());
    }

    private static boolean isBroken(Statement statement) {
        return !breaksOutOf(statement).isEmpty();
    }

    private static boolean isContinued(Statement loop) {
        return !AstNodes.find(loop, ContinueStatement.class, jump -> loop.equals(target(jump, jump.getLabel())))
                .isEmpty();
    }

    /** The breaks that land just after the statement, with or without a label. */
    static List<BreakStatement> breaksOutOf(Statement statement) {
        return AstNodes.find(
                statement,
                BreakStatement.class,
                jump -> !AstNodes.isImplicitBreak(jump) && statement.equals(target(jump, jump.getLabel())));
    }

    static @Nullable Statement target(Statement jump, @Nullable SimpleName label) {
        for (ASTNode node = jump.getParent(); node != null; node = node.getParent()) {
            if (label == null) {
                if (isLoop(node) || (node instanceof SwitchStatement && jump instanceof BreakStatement)) {
                    return (Statement) node;
                }
            } else if (node instanceof LabeledStatement labeled
                    && labeled.getLabel().getIdentifier().equals(label.getIdentifier())) {
                return withoutLabels(labeled);
            }
        }
        return null;
    }

    private static Statement withoutLabels(Statement statement) {
        return statement instanceof LabeledStatement labeled ? withoutLabels(labeled.getBody()) : statement;
    }

    static boolean isLoop(ASTNode node) {
        return node instanceof WhileStatement
                || node instanceof DoStatement
                || node instanceof ForStatement
                || node instanceof EnhancedForStatement;
    }

    /** Whether it is sure not to throw: it only moves and computes with local or own values. */
    static boolean cannotThrow(Statement statement) {
        if (statement instanceof Block block) {
            return AstNodes.of(block.statements(), Statement.class).stream().allMatch(Completion::cannotThrow);
        } else if (statement instanceof ReturnStatement result) {
            return result.getExpression() == null || isSafe(result.getExpression());
        } else if (statement instanceof BreakStatement || statement instanceof ContinueStatement) {
            return true;
        }
        if (statement instanceof VariableDeclarationStatement declaration) {
            return AstNodes.of(declaration.fragments(), VariableDeclarationFragment.class).stream()
                    .map(VariableDeclarationFragment::getInitializer)
                    .allMatch(value -> value == null || isSafe(value));
        }
        return statement instanceof ExpressionStatement simple && isSafe(simple.getExpression());
    }

    static boolean isSafe(Expression expression) {
        Expression inner = AstNodes.withoutParentheses(expression);
        if (AstNodes.isConstant(inner) || inner instanceof NullLiteral || inner instanceof ThisExpression) {
            return true;
        } else if (inner.resolveUnboxing()) {
            return false;
        } else if (inner instanceof SimpleName name) {
            return name.resolveBinding() instanceof IVariableBinding variable
                    && !Modifier.isStatic(variable.getModifiers());
        } else if (inner instanceof FieldAccess access) {
            return access.getExpression() instanceof ThisExpression && isSafe(access.getName());
        } else if (inner instanceof Assignment assignment) {
            List<Expression> sides = List.of(assignment.getLeftHandSide(), assignment.getRightHandSide());
            return assignment.getOperator() == Assignment.Operator.ASSIGN
                    ? sides.stream().allMatch(Completion::isSafe)
                    : isSafeArithmetic(inner, assignment.getOperator().toString(), sides);
        } else if (inner instanceof InfixExpression infix) {
            return isSafeArithmetic(inner, infix.getOperator().toString(), AstNodes.operands(infix));
        } else if (inner instanceof PrefixExpression prefix) {
            return isSafeArithmetic(inner, "", List.of(prefix.getOperand()));
        } else if (inner instanceof PostfixExpression postfix) {
            return isSafeArithmetic(inner, "", List.of(postfix.getOperand()));
        }
        return inner instanceof CastExpression cast && isSafeArithmetic(inner, "", List.of(cast.getExpression()));
    }

    private static boolean isSafeArithmetic(Expression whole, String operator, List<Expression> operands) {
        if (DIVISIONS.contains(operator) && !isFloating(operands.get(0)) && !isFloating(operands.get(1))) {
            return false;
        }
        return isPrimitive(whole) && operands.stream().allMatch(operand -> isPrimitive(operand) && isSafe(operand));
    }

    private static boolean isPrimitive(Expression expression) {
        ITypeBinding type = expression.resolveTypeBinding();
        return type != null && type.isPrimitive();
    }

    private static boolean isFloating(Expression expression) {
        return isPrimitive(expression)
                && Set.of("float", "double")
                        .contains(expression.resolveTypeBinding().getName());
    }
}
