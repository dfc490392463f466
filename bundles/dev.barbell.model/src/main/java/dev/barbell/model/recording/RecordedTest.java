package dev.barbell.model.recording;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test's last result, and what it ran.
 *
 * @param coverage the last that was whole, or failing that the last one
 * @param failedRun its last run with probes, if that came after {@code coverage} and a failure cut it short
 */
public record RecordedTest(
        TestResult result, TestCoverage coverage, @Nullable TestCoverage failedRun) {
    public RecordedTest(TestResult result, TestCoverage coverage) {
        this(result, coverage, null);
    }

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
                        test(), later.outcome(), later.nanos(), later.thrown(), later.setUpNanos(), later.history()),
                coverage,
                failedRun);
    }

    /** This record after an earlier one: a trace that a failure cut short does not replace a whole one. */
    public RecordedTest after(RecordedTest earlier) {
        return coverage.whole() || !earlier.coverage.whole()
                ? this
                : new RecordedTest(result, earlier.coverage, coverage);
    }

    /** The run with probes that comes closest to its last result. */
    public TestCoverage lastRun() {
        return failedRun != null && result.outcome() == Outcome.FAILED ? failedRun : coverage;
    }

    /** All that is known of what it runs. */
    public Stream<TestCoverage> runs() {
        return Stream.concat(Stream.of(coverage), Stream.ofNullable(failedRun));
    }
}
