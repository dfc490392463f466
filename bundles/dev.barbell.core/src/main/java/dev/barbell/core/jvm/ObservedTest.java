package dev.barbell.core.jvm;

import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.TestInput;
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
 */
public record ObservedTest(
        RunnableTest found,
        TestResult result,
        ExecutionCounts executions,
        List<Invocation> invocations,
        List<Trace> shared,
        List<InputDependency> dependencies,
        WarmUp warmUp) {

    /** Stands for the method of a failure that is no test's. */
    public static final String OUTSIDE_TESTS = "outside any test";

    /** A failure that is no test's, as a run shows it. It is never recorded. */
    public static ObservedTest outsideTests(SuiteId suite, String stackTrace) {
        TestMethod test =
                new TestMethod(suite, suite + " (" + OUTSIDE_TESTS + ")", suite.name(), OUTSIDE_TESTS, null, 0);
        return new ObservedTest(
                new RunnableTest(test, suite.name(), "", List.of(), 1, false),
                new TestResult(test, Outcome.FAILED, 0, stackTrace, 0),
                ExecutionCounts.of(Outcome.FAILED),
                List.of(),
                List.of(),
                List.of(),
                WarmUp.NONE);
    }

    public ObservedTest failedAs(String message) {
        return new ObservedTest(
                found,
                new TestResult(result.test(), Outcome.FAILED, result.nanos(), message, result.setUpNanos()),
                ExecutionCounts.of(Outcome.FAILED),
                invocations,
                shared,
                dependencies,
                warmUp);
    }

    /** What it left changed of the JVM's global state. */
    public Set<TestInput> leftChanged() {
        return InputDependency.leftChangedBy(dependencies);
    }

    /** Whether it has passed so far, but has not run in all the suites of an earlier result. */
    public boolean passedOnlyPartOf(ObservedTest earlier) {
        return !failed() && (!roots().containsAll(earlier.roots()) || InputDependency.hasRootsLeft(dependencies));
    }

    private Set<String> roots() {
        return InputDependency.rootsOf(result.test(), dependencies);
    }

    public boolean failed() {
        return result.outcome() == Outcome.FAILED;
    }
}
