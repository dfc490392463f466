package dev.barbell.model.recording;

import java.util.Objects;

/** A test's last result, and its last footprint that was whole, or failing that its last one. */
public record RecordedTest(TestResult result, Footprint footprint) {
    public RecordedTest {
        Objects.requireNonNull(result, "result");
        Objects.requireNonNull(footprint, "footprint");
    }

    public TestMethod test() {
        return result.test();
    }

    /** False if it failed last time, or has never passed with probes, so that its trace may be cut short. */
    public boolean isKnownToPass() {
        return footprint.whole() && !result.history().failedLast();
    }

    /** The same test and footprint, with a later result. */
    public RecordedTest endedAs(TestResult later) {
        return new RecordedTest(
                new TestResult(
                        test(), later.outcome(), later.nanos(), later.failure(), later.setUpNanos(), later.history()),
                footprint);
    }

    /** This record after an earlier one: a trace that a failure cut short does not replace a whole one. */
    public RecordedTest after(RecordedTest earlier) {
        return footprint.whole() || !earlier.footprint.whole() ? this : new RecordedTest(result, earlier.footprint);
    }
}
