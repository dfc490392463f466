package dev.barbell.model.recording;

import com.google.common.base.Ascii;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a test ended when it last ran.
 *
 * @param nanos its invocations together, without the set-up that its class shares
 * @param thrown the stack trace of the first failure. Format 4 has only its first line
 * @param setUpNanos the set-up and tear-down of its class, which is paid each time that the class is entered
 * @param history up to and with this run
 */
public record TestResult(
        TestMethod test,
        Outcome outcome,
        long nanos,
        @Nullable String thrown,
        long setUpNanos,
        OutcomeHistory history) {
    private static final int LONGEST_FAILURE = 300;

    public TestResult {
        Objects.requireNonNull(test, "test");
        Objects.requireNonNull(outcome, "outcome");
        Objects.requireNonNull(history, "history");
    }

    public TestResult(TestMethod test, Outcome outcome, long nanos, @Nullable String thrown, long setUpNanos) {
        this(test, outcome, nanos, thrown, setUpNanos, OutcomeHistory.NONE.then(outcome));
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
                keepPosition ? same : test, outcome, nanos, thrown, setUpNanos, earlier.history.then(outcome));
    }

    /** For a failure that a rerun has shown to be chance. It stays a failure. */
    public TestResult asFlaky() {
        return new TestResult(
                test, outcome, nanos, thrown, setUpNanos, new OutcomeHistory(history.failed(), history.flaky() | 1));
    }

    /** The first line of the first failure. */
    public @Nullable String failure() {
        return thrown == null ? null : Ascii.truncate(thrown.lines().findFirst().orElse(""), LONGEST_FAILURE, "");
    }

    /** Empty if nothing has failed. */
    public String stackTrace() {
        return Objects.requireNonNullElse(thrown, "");
    }

    public double setUpSeconds() {
        return setUpNanos / 1e9;
    }

    public double seconds() {
        return nanos / 1e9;
    }
}
