package dev.barbell.source.parse;

import dev.barbell.model.program.FlowInstruction;
import dev.barbell.source.parse.ScannedRegion.Label;
import dev.barbell.source.parse.ScannedRegion.Mark;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchExpression;

/**
 * Writes the flow of expressions. A mark in a condition is one more operand, which the compiler knows to be always true
 * or always false, so pattern bindings and definite assignment flow as they did.
 */
record FlowExpressions(FlowState flow) {
    /** Takes an expression, or a statement with no statements in it. */
    void evaluate(ASTNode node) {
        mayThrow(node, () -> passCalls(node));
    }

    void test(Expression condition, Label whenTrue, Label whenFalse) {
        mayThrow(condition, () -> branch(condition, whenTrue, whenFalse));
    }

    /** The same for a condition that a run of its statement need not reach. */
    void testUnderOwnMark(Expression condition, Label whenTrue, Label whenFalse) {
        Mark mark = flow.code().addMark();
        boolean and = takesAnd(condition);
        flow.sites()
                .around(condition)
                .fill(base -> operand(mark, "", and, and ? "&&(" : "||("), base -> mark.ifProbed(")"));
        flow.inBranch(mark, () -> test(condition, whenTrue, whenFalse));
    }

    private void mayThrow(ASTNode node, Runnable scan) {
        boolean safe = node instanceof Expression value
                ? Completion.isSafe(value)
                : node instanceof Statement statement && Completion.cannotThrow(statement);
        if (safe) {
            scan.run();
        } else {
            flow.throwing(node, scan);
        }
    }

    private static String operand(Mark mark, String before, boolean value, String after) {
        return mark.probe(before + "((", (value ? ")!=0||true)" : ")==0&&false)") + after);
    }

    /** Whether its pattern bindings, if it has any, hold where it is true. */
    private static boolean takesAnd(Expression condition) {
        Expression inner = AstNodes.withoutParentheses(condition);
        if (inner instanceof PrefixExpression not && not.getOperator() == PrefixExpression.Operator.NOT) {
            return !takesAnd(not.getOperand());
        }
        return !(inner instanceof InfixExpression infix
                && infix.getOperator() == InfixExpression.Operator.CONDITIONAL_OR);
    }

    private void passCalls(ASTNode root) {
        root.accept(new ASTVisitor() {
            @Override
            public boolean preVisit2(ASTNode node) {
                if (!flow.sites().matters(node)
                        || node instanceof LambdaExpression
                        || node instanceof AnonymousClassDeclaration) {
                    return false;
                } else if (node instanceof ConditionalExpression choice) {
                    choose(choice);
                } else if (node instanceof SwitchExpression choice) {
                    new FlowSwitches(flow, choice, choice.getExpression()).scan(choice.statements(), true);
                } else if (node instanceof InfixExpression infix && isSplit(infix)) {
                    Label after = new Label();
                    branch(infix, after, after);
                    flow.code().place(after);
                } else {
                    return true;
                }
                return false;
            }

            @Override
            public void postVisit(ASTNode node) {
                Integer call = flow.sites().callAt(node);
                if (call != null) {
                    flow.step(FlowInstruction.Kind.CALL, call);
                }
            }
        });
    }

    /** Whether its operands decide which of its calls run. */
    private boolean isSplit(Expression condition) {
        Expression inner = AstNodes.withoutParentheses(condition);
        if (inner instanceof PrefixExpression not && not.getOperator() == PrefixExpression.Operator.NOT) {
            return isSplit(not.getOperand());
        } else if (inner instanceof InfixExpression infix && ConditionProbes.isShortCircuit(infix)) {
            List<Expression> operands = AstNodes.operands(infix);
            return isSplit(operands.get(0)) || operands.stream().skip(1).anyMatch(flow.sites()::matters);
        }
        return false;
    }

    private void branch(Expression condition, Label whenTrue, Label whenFalse) {
        Expression inner = AstNodes.withoutParentheses(condition);
        ScannedRegion code = flow.code();
        if (inner.resolveConstantExpressionValue() instanceof Boolean value) {
            code.goTo(value ? whenTrue : whenFalse);
        } else if (!isSplit(inner)) {
            passCalls(inner);
            code.either(() -> {
                flow.when(inner, inner, true);
                code.goTo(whenTrue);
            });
            flow.when(inner, inner, false);
            code.goTo(whenFalse);
        } else if (inner instanceof PrefixExpression not) {
            branch(not.getOperand(), /* whenTrue= */ whenFalse, /* whenFalse= */ whenTrue);
        } else {
            branchByOperands((InfixExpression) inner, whenTrue, whenFalse);
        }
    }

    private void branchByOperands(InfixExpression infix, Label whenTrue, Label whenFalse) {
        boolean and = infix.getOperator() == InfixExpression.Operator.CONDITIONAL_AND;
        List<Expression> operands = AstNodes.operands(infix);
        for (Expression operand : operands) {
            Label next = new Label();
            Runnable scan = () -> branch(operand, and ? next : whenTrue, and ? whenFalse : next);
            if (operand.equals(operands.get(0))) {
                scan.run();
            } else {
                Mark mark = flow.code().addMark();
                flow.sites().ahead(operand).fill(() -> operand(mark, "", and, and ? "&&" : "||"));
                flow.inBranch(mark, scan);
            }
            flow.code().place(next);
        }
        flow.code().goTo(and ? whenTrue : whenFalse);
    }

    /** A probe around an arm would change its type, so the condition marks one side and the other is its absence. */
    private void choose(ConditionalExpression choice) {
        Expression condition = choice.getExpression();
        Expression then = choice.getThenExpression();
        Expression otherwise = choice.getElseExpression();
        if (!flow.sites().matters(then) && !flow.sites().matters(otherwise)) {
            passCalls(condition);
            return;
        } else if (condition.resolveConstantExpressionValue() instanceof Boolean value) {
            passCalls(value ? then : otherwise);
            return;
        }
        boolean and = takesAnd(condition);
        Label marked = new Label();
        Label unmarked = new Label();
        Label after = new Label();
        branch(condition, and ? marked : unmarked, and ? unmarked : marked);
        flow.code().place(marked);
        Mark mark = flow.code().addMark();
        mark.use();
        flow.sites()
                .around(condition)
                .fill(base -> mark.ifProbed("("), base -> operand(mark, and ? ")&&" : ")||", and, ""));
        flow.inBranch(mark, () -> passCalls(and ? then : otherwise));
        flow.code().goTo(after);
        flow.code().place(unmarked);
        passCalls(and ? otherwise : then);
        flow.code().place(after);
    }
}
