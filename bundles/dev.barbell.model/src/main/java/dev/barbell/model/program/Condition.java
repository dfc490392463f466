package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * One way in which a choice goes.
 *
 * @param code what is tested, shortened; empty where nothing is
 * @param outcome such as {@code false}, {@code is 16} or {@code catches IOException}
 * @param counters of its body, one of which moves when the choice goes this way. Empty if no counter tells
 */
public record Condition(int line, String code, String outcome, List<Integer> counters) {
    /** A name or a chain of plain calls, negated. */
    private static final Pattern NEGATION = Pattern.compile("!(?:[\\w.]++|\\([^()]*+\\)(?![\\w(]))++");

    public Condition {
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(outcome, "outcome");
        counters = List.copyOf(counters);
    }

    /** Whether a run that moved just these counters may have gone this way. */
    public boolean isAmong(IntPredicate moved) {
        return counters.isEmpty() || counters.stream().anyMatch(moved::test);
    }

    /** Whether the two hold together, as a condition does with its last operand. */
    public boolean saysTheSameAs(Condition other) {
        return equals(other) || (!counters.isEmpty() && counters.equals(other.counters));
    }

    /** As in {@code line 5 false}. */
    public String brief() {
        return "line " + line + " " + outcome;
    }

    /** As in {@code n < 16 is false}. */
    public String inCode() {
        return inCode(UnaryOperator.identity());
    }

    /** The same with the code, and the labels of a case, shortened. */
    public String inCode(UnaryOperator<String> shorten) {
        boolean isBoolean = outcome.equals("true") || outcome.equals("false");
        boolean isNegation = isBoolean && NEGATION.matcher(code).matches();
        String tested = code.isEmpty() ? "it" : shorten.apply(code.substring(isNegation ? 1 : 0));
        return isBoolean
                ? tested + " is " + (outcome.equals("true") != isNegation)
                : tested + " " + shorten.apply(outcome);
    }

    /** As in {@code n < 16 is false (line 5)}. */
    public String full() {
        return inCode() + " (line " + line + ")";
    }
}
