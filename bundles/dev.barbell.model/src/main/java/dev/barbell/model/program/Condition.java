package dev.barbell.model.program;

import java.util.Objects;

/**
 * One way in which a choice goes.
 *
 * @param code what is tested, shortened; empty where nothing is
 * @param outcome such as {@code false}, {@code is 16} or {@code catches IOException}
 */
public record Condition(int line, String code, String outcome) {
    public Condition {
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(outcome, "outcome");
    }

    /** As in {@code line 5 false}. */
    public String brief() {
        return "line " + line + " " + outcome;
    }

    /** As in {@code n < 16 is false}. */
    public String inCode() {
        if (code.isEmpty()) {
            return brief();
        }
        return code + (outcome.equals("true") || outcome.equals("false") ? " is " : " ") + outcome;
    }

    /** As in {@code n < 16 is false (line 5)}. */
    public String full() {
        return code.isEmpty() ? brief() : inCode() + " (line " + line + ")";
    }
}
