package dev.barbell.model.recording;

import java.util.Optional;

/**
 * How many classes the JVM has loaded for a test, and for its class's set-up. Any test in its place would have paid for
 * that, so it is no part of the test's own time.
 */
public record WarmUp(int classes, int setUpClasses) {
    public static final WarmUp NONE = new WarmUp(0, 0);

    private static final int FEWEST_CLASSES = 10;
    private static final long NANOS_PER_CLASS = 2_000_000;
    private static final long LONGEST_NANOS = 2_000_000_000;

    /** An estimate leaves at least one part in so many. */
    private static final int SMALLEST_PART = 50;

    /** Goes by the test's {@code earlier} time if it has one, and else by an estimate. */
    public TestResult deductedFrom(TestResult cold, Optional<TestResult> earlier) {
        Optional<TestResult> timed = earlier.filter(result -> result.outcome().compareTo(Outcome.PASSED) >= 0);
        return new TestResult(
                cold.test(),
                cold.outcome(),
                ownPart(cold.nanos(), classes, timed.map(TestResult::nanos)),
                cold.thrown(),
                ownPart(cold.setUpNanos(), setUpClasses, timed.map(TestResult::setUpNanos)),
                cold.history());
    }

    private static long ownPart(long cold, int loaded, Optional<Long> earlier) {
        if (loaded < FEWEST_CLASSES) {
            return cold;
        }
        return earlier.map(before -> cold - before < LONGEST_NANOS ? Math.min(cold, before) : cold)
                .orElse(Math.max(cold / SMALLEST_PART, cold - Math.min(LONGEST_NANOS, loaded * NANOS_PER_CLASS)));
    }
}
