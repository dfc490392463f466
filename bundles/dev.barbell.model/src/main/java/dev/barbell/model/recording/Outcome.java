package dev.barbell.model.recording;

import java.util.Locale;

/** How a test ended, from the least telling to the most. */
public enum Outcome {
    SKIPPED,
    /** An assumption did not hold. */
    ABORTED,
    PASSED,
    /** Failed, then passed on a rerun. */
    FLAKY,
    FAILED;

    /** The outcome of a test whose parts ended in these two ways. */
    public Outcome and(Outcome other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
