package dev.barbell.core.jvm;

import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Tally;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.List;

/**
 * All that one run saw of one test.
 *
 * @param shared the work of the classes and sources around its invocations
 * @param stackTrace that of its first failure, or empty
 */
public record TestRun(
        FoundTest found,
        TestResult result,
        Tally tally,
        List<Invocation> invocations,
        List<Trace> shared,
        String stackTrace) {
    /** This failed run, after a rerun that passed. The rerun's traces are the whole ones. */
    TestRun rescuedBy(TestRun rerun) {
        return new TestRun(
                found,
                new TestResult(
                        found.test(), Outcome.FLAKY, rerun.result.nanos(), result.failure(), result.setUpNanos()),
                rerun.tally,
                rerun.invocations,
                rerun.shared,
                stackTrace);
    }

    public boolean failed() {
        return result.outcome() == Outcome.FAILED;
    }
}
