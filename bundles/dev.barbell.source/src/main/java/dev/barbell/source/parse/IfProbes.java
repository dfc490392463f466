package dev.barbell.source.parse;

import dev.barbell.model.program.Body.Conditional.Kind;
import dev.barbell.source.parse.ConditionProbes.Outcomes;
import java.util.List;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.Statement;
import org.jspecify.annotations.Nullable;

/** Counts an {@code if}. A simple condition is counted in the branches, which leaves it as the JIT likes it. */
record IfProbes(BodyScanner scanner) {
    int scan(IfStatement choice, List<Integer> reach) {
        Expression condition = choice.getExpression();
        Statement otherwise = choice.getElseStatement();
        if (!ConditionProbes.isSimple(condition)) {
            Outcomes outcomes = scanner.conditions().scan(Kind.IF, condition, reach);
            scanner.statements().scanNested(choice.getThenStatement(), outcomes.whenTrue());
            if (otherwise != null) {
                scanner.statements().scanNested(otherwise, outcomes.whenFalse());
            }
            return StatementProbes.UNKNOWN;
        }
        int whenTrue = scanner.conditions().scanSimple(Kind.IF, condition, reach);
        int whenFalse = whenTrue + 1;
        scanThen(choice, whenTrue);
        if (otherwise != null) {
            scanner.statements().scanCounted(otherwise, whenFalse);
            return StatementProbes.UNKNOWN;
        }
        scanner.body().insert(AstNodes.end(choice), "else{");
        scanner.body().insertHit(AstNodes.end(choice), whenFalse);
        scanner.body().insert(AstNodes.end(choice), "}");
        return Completion.canCompleteNormally(choice.getThenStatement()) ? StatementProbes.UNKNOWN : whenFalse;
    }

    private void scanThen(IfStatement choice, int counter) {
        Statement then = choice.getThenStatement();
        if (!makesLazySingleton(choice)) {
            scanner.statements().scanCounted(then, counter);
            return;
        }
        scanner.body().insert(AstNodes.start(then), "{");
        scanner.body().openOnce(AstNodes.start(then), counter);
        scanner.statements().scanCounted(then, counter);
        scanner.body().closeOnce(AstNodes.end(then));
        scanner.body().insert(AstNodes.end(then), "}");
    }

    /** Whether it has the form {@code if (field == null) { ... field = ...; }} for a static field. */
    private static boolean makesLazySingleton(IfStatement choice) {
        if (!(AstNodes.withoutParentheses(choice.getExpression()) instanceof InfixExpression test)
                || test.getOperator() != InfixExpression.Operator.EQUALS) {
            return false;
        }
        boolean nullFirst = test.getLeftOperand() instanceof NullLiteral;
        if (!nullFirst && !(test.getRightOperand() instanceof NullLiteral)) {
            return false;
        }
        IVariableBinding field = staticField(nullFirst ? test.getRightOperand() : test.getLeftOperand());
        return field != null
                && !AstNodes.find(
                                choice.getThenStatement(),
                                Assignment.class,
                                assignment -> field.isEqualTo(staticField(assignment.getLeftHandSide())))
                        .isEmpty();
    }

    private static @Nullable IVariableBinding staticField(Expression expression) {
        return expression instanceof Name name
                        && name.resolveBinding() instanceof IVariableBinding variable
                        && Modifier.isStatic(variable.getModifiers())
                ? variable
                : null;
    }
}
