package dev.barbell.model.reliability;

import java.util.Locale;

/** What came of one trial. */
public enum TrialEffect {
    /** The trace stayed the golden one, and the test passed. */
    MASKED,
    /** The trace left the golden one, and the test passed all the same: a gap in the tests. */
    UNNOTICED,
    TEST_FAILED,
    HUNG,
    OUT_OF_MEMORY,
    STACK_OVERFLOW,
    /** The JVM ended. */
    EXITED,
    /** No fault could be injected, so the trial does not count. */
    VOID;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
