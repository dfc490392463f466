package dev.barbell.core.jvm;

import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.Tally;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.recording.WarmUp;
import java.util.List;
import java.util.Set;

/**
 * All that one run saw of one test.
 *
 * @param shared the work of the classes and sources around its invocations
 * @param dependencies its own inputs and then those of shared work, as the agent names them
 * @param stackTrace that of its first failure, or empty
 */
public record TestRun(
        FoundTest found,
        TestResult result,
        Tally tally,
        List<Invocation> invocations,
        List<Trace> shared,
        List<Dependency> dependencies,
        WarmUp warmUp,
        String stackTrace) {

    /** Stands for the method of a failure that is no test's. */
    public static final String OUTSIDE_TESTS = "outside any test";

    /** A failure that is no test's, as a run shows it. It is never recorded. */
    public static TestRun outsideTests(SuiteId suite, String stackTrace) {
        TestMethod test =
                new TestMethod(suite, suite + " (" + OUTSIDE_TESTS + ")", suite.name(), OUTSIDE_TESTS, null, 0);
        return new TestRun(
                new FoundTest(test, suite.name(), List.of(), 1, false),
                new TestResult(test, Outcome.FAILED, 0, TestAccount.firstLine(stackTrace), 0),
                Tally.of(Outcome.FAILED),
                List.of(),
                List.of(),
                List.of(),
                WarmUp.NONE,
                stackTrace);
    }

    public TestRun failedAs(String message) {
        return new TestRun(
                found,
                new TestResult(result.test(), Outcome.FAILED, result.nanos(), message, result.setUpNanos()),
                Tally.of(Outcome.FAILED),
                invocations,
                shared,
                dependencies,
                warmUp,
                message);
    }

    /** What it left changed of the JVM's global state. */
    public Set<Input> leftChanged() {
        return Dependency.leftChangedBy(dependencies);
    }

    /** Whether it has passed so far, but has not run in all the suites of an earlier result. */
    public boolean passedOnlyPartOf(TestRun earlier) {
        return !failed() && (!roots().containsAll(earlier.roots()) || Dependency.hasRootsLeft(dependencies));
    }

    private Set<String> roots() {
        return Dependency.rootsOf(result.test(), dependencies);
    }

    public boolean failed() {
        return result.outcome() == Outcome.FAILED;
    }
}
