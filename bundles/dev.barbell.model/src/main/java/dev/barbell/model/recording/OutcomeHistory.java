package dev.barbell.model.recording;

import java.util.OptionalInt;

/**
 * How a test ended in the last 32 runs that it was in. Bit 0 is the last run.
 *
 * @param flaky the runs in which it failed and then passed
 */
public record OutcomeHistory(int failed, int flaky) {
    public static final OutcomeHistory NONE = new OutcomeHistory(0, 0);

    public OutcomeHistory then(Outcome outcome) {
        return new OutcomeHistory(
                failed << 1 | (outcome == Outcome.FAILED ? 1 : 0), flaky << 1 | (outcome == Outcome.FLAKY ? 1 : 0));
    }

    public boolean failedLast() {
        return (failed & 1) != 0;
    }

    /** 1 for the last run. Nothing if it has not failed, or is known to fail by chance. */
    public OptionalInt runsSinceFailure() {
        return failed == 0 || flaky != 0
                ? OptionalInt.empty()
                : OptionalInt.of(Integer.numberOfTrailingZeros(failed) + 1);
    }
}
