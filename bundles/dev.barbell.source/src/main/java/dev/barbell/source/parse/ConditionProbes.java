package dev.barbell.source.parse;

import dev.barbell.model.program.Body.Conditional;
import dev.barbell.model.program.Body.Conditional.Kind;
import dev.barbell.model.program.Condition;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.PatternInstanceofExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.SwitchExpression;

/**
 * Counts a condition by probing only the operands at the leaves of its {@code &&}, {@code ||} and {@code !}. Those
 * operators stay as they are, and with them what the compiler knows of pattern bindings and definite assignment. The
 * counts of everything above the leaves are sums of theirs.
 */
record ConditionProbes(BodyScanner scanner) {
    /** The counters that add up to how often something was true, and false. */
    record Outcomes(List<Integer> whenTrue, List<Integer> whenFalse) {
        static final Outcomes NONE = new Outcomes(List.of(), List.of());

        static Outcomes at(int counter) {
            return new Outcomes(List.of(counter), List.of(counter + 1));
        }

        Outcomes negated() {
            return new Outcomes(/* whenTrue= */ whenFalse, /* whenFalse= */ whenTrue);
        }
    }

    /** Whether it has no operands to count, and can go either way. */
    static boolean isSimple(Expression condition) {
        Expression inner = AstNodes.withoutParentheses(condition);
        if (inner instanceof PrefixExpression not && not.getOperator() == PrefixExpression.Operator.NOT) {
            return isSimple(not.getOperand());
        }
        return !AstNodes.isConstant(inner) && !(inner instanceof InfixExpression infix && isShortCircuit(infix));
    }

    static boolean isShortCircuit(InfixExpression infix) {
        return infix.getOperator() == InfixExpression.Operator.CONDITIONAL_AND
                || infix.getOperator() == InfixExpression.Operator.CONDITIONAL_OR;
    }

    /** Returns the counter for true, with that for false after it. The caller inserts their probes. */
    int scanSimple(Kind kind, Expression condition, List<Integer> reach) {
        int counter = scanner.body().newCounters(2);
        describe(kind, condition, Outcomes.at(counter));
        Expression leaf = AstNodes.withoutParentheses(condition);
        if (kind == Kind.FOR_EACH) {
            name(condition, Outcomes.at(counter), "has elements", "has no more elements");
        } else {
            name(leaf, Outcomes.at(counter), "true", "false");
        }
        while (leaf instanceof PrefixExpression not && not.getOperator() == PrefixExpression.Operator.NOT) {
            leaf = AstNodes.withoutParentheses(not.getOperand());
        }
        scanInside(leaf, reach);
        return counter;
    }

    /** A constant is no conditional, and stays as it is because reachability depends on it. */
    Outcomes scan(Kind kind, Expression condition, List<Integer> reach) {
        if (AstNodes.isConstant(condition)) {
            return Outcomes.NONE;
        }
        scanner.sites().open(condition);
        Outcomes outcomes = probe(condition, reach);
        scanner.sites().close(condition);
        describe(kind, condition, outcomes);
        return outcomes;
    }

    Outcomes probe(Expression condition, List<Integer> reach) {
        Expression inner = AstNodes.withoutParentheses(condition);
        Outcomes outcomes = probeParts(inner, reach);
        name(inner, outcomes, "true", "false");
        return outcomes;
    }

    private void name(Expression tested, Outcomes outcomes, String holds, String fails) {
        int line = scanner.file().line(tested);
        String code = scanner.file().excerpt(tested);
        scanner.sites().addOutcome(tested, true, new Condition(line, code, holds, outcomes.whenTrue()));
        scanner.sites().addOutcome(tested, false, new Condition(line, code, fails, outcomes.whenFalse()));
    }

    private Outcomes probeParts(Expression inner, List<Integer> reach) {
        if (inner.resolveConstantExpressionValue() instanceof Boolean value) {
            return probeConstant(inner, value);
        } else if (inner instanceof PrefixExpression not && not.getOperator() == PrefixExpression.Operator.NOT) {
            return probe(not.getOperand(), reach).negated();
        } else if (inner instanceof InfixExpression infix && isShortCircuit(infix)) {
            return probeOperands(infix, reach);
        }
        int counter = scanner.body().newCounters(2);
        if (inner instanceof PatternInstanceofExpression match) {
            probePattern(match, counter, reach);
        } else if (assignsOnOneSide(inner)) {
            probeKeepingAssignments(inner, counter, reach);
        } else {
            scanner.body().openTest(AstNodes.start(inner));
            scanInside(inner, reach);
            scanner.body().closeTest(AstNodes.end(inner), counter);
        }
        return Outcomes.at(counter);
    }

    private Outcomes probeOperands(InfixExpression infix, List<Integer> reach) {
        boolean isAnd = infix.getOperator() == InfixExpression.Operator.CONDITIONAL_AND;
        List<Integer> goingOn = reach;
        List<Integer> stopping = new ArrayList<>();
        for (Expression operand : AstNodes.operands(infix)) {
            scanner.sites().addAhead(operand, AstNodes.start(operand));
            Outcomes outcomes = probe(operand, goingOn);
            describe(Kind.OPERAND, operand, outcomes);
            goingOn = isAnd ? outcomes.whenTrue() : outcomes.whenFalse();
            stopping.addAll(isAnd ? outcomes.whenFalse() : outcomes.whenTrue());
        }
        Outcomes asAnd = new Outcomes(goingOn, List.copyOf(stopping));
        return isAnd ? asAnd : asAnd.negated();
    }

    /** The constant stays an operand, so the compiler still knows which way it goes. */
    private Outcomes probeConstant(Expression constant, boolean value) {
        int counter = scanner.body().newCounters(2);
        scanner.body()
                .insert(
                        AstNodes.start(constant),
                        "(BarbellProbes.test(" + value + ",",
                        counter,
                        value ? ")||(" : ")&&(");
        scanner.body().insert(AstNodes.end(constant), "))");
        return Outcomes.at(counter);
    }

    /** Bindings flow through {@code &&} but not through a call. */
    private void probePattern(PatternInstanceofExpression match, int counter, List<Integer> reach) {
        ScannedBody body = scanner.body();
        body.insert(AstNodes.start(match), "(BarbellProbes.matching(");
        scanInside(match, reach);
        body.insert(AstNodes.end(match.getLeftOperand()), ",", counter, ")");
        body.insert(AstNodes.end(match), "&&BarbellProbes.matched(", counter, "))");
    }

    private static boolean assignsOnOneSide(Expression leaf) {
        return (leaf instanceof ConditionalExpression || leaf instanceof SwitchExpression)
                && !AstNodes.find(leaf, Assignment.class, any -> true).isEmpty();
    }

    private void probeKeepingAssignments(Expression leaf, int counter, List<Integer> reach) {
        ScannedBody body = scanner.body();
        body.insert(AstNodes.start(leaf), "((");
        scanInside(leaf, reach);
        body.insert(AstNodes.end(leaf), ")&&(BarbellProbes.test(true,", counter, ")||true)");
        body.insert(AstNodes.end(leaf), "||BarbellProbes.test(false,", counter, ")&&false)");
    }

    private void scanInside(Expression leaf, List<Integer> reach) {
        leaf.accept(new ExpressionScanner(scanner, reach, leaf));
    }

    private void describe(Kind kind, Expression at, Outcomes outcomes) {
        FileScan file = scanner.file();
        scanner.body()
                .add(new Conditional(kind, file.line(at), file.column(at), outcomes.whenTrue(), outcomes.whenFalse()));
    }
}
