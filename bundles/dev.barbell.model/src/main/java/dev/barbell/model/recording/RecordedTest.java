package dev.barbell.model.recording;

import java.util.Objects;

/** A test's last result, and its last coverage that was whole, or failing that its last one. */
public record RecordedTest(TestResult result, TestCoverage coverage) {
    public RecordedTest {
        Objects.requireNonNull(result, "result");
        Objects.requireNonNull(coverage, "coverage");
    }

    public TestMethod test() {
        return result.test();
    }

    /** False if it failed last time, or has never passed with probes, so that its trace may be cut short. */
    public boolean isKnownToPass() {
        return coverage.whole() && !result.history().failedLast();
    }

    /** The same test and coverage, with a later result. */
    public RecordedTest endedAs(TestResult later) {
        return new RecordedTest(
                new TestResult(
                        test(), later.outcome(), later.nanos(), later.failure(), later.setUpNanos(), later.history()),
                coverage);
    }

    /** This record after an earlier one: a trace that a failure cut short does not replace a whole one. */
    public RecordedTest after(RecordedTest earlier) {
        return coverage.whole() || !earlier.coverage.whole() ? this : new RecordedTest(result, earlier.coverage);
    }
}
