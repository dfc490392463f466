package dev.barbell.model.recording;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a test ended when it last ran.
 *
 * @param nanos its invocations together, without the set-up that its class shares
 * @param failure the first line of the first failure
 * @param setUpNanos the set-up and tear-down of its class, which is paid each time that the class is entered
 * @param history up to and with this run
 */
public record TestResult(
        TestMethod test,
        Outcome outcome,
        long nanos,
        @Nullable String failure,
        long setUpNanos,
        OutcomeHistory history) {

    public TestResult {
        Objects.requireNonNull(test, "test");
        Objects.requireNonNull(outcome, "outcome");
        Objects.requireNonNull(history, "history");
    }

    public TestResult(TestMethod test, Outcome outcome, long nanos, @Nullable String failure, long setUpNanos) {
        this(test, outcome, nanos, failure, setUpNanos, OutcomeHistory.NONE.then(outcome));
    }

    /** This result of a test that is already known. It keeps its position, as a run may discover only some tests. */
    public TestResult after(TestResult earlier, boolean keepPosition) {
        TestMethod same = new TestMethod(
                earlier.test.suite(),
                test.name(),
                test.declaringClass(),
                test.methodName(),
                test.group(),
                earlier.test.position());
        return new TestResult(
                keepPosition ? same : test, outcome, nanos, failure, setUpNanos, earlier.history.then(outcome));
    }

    public double setUpSeconds() {
        return setUpNanos / 1e9;
    }

    public double seconds() {
        return nanos / 1e9;
    }
}
