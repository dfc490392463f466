package dev.barbell.model.recording;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a test ended when it last ran.
 *
 * @param nanos its invocations together, without the set-up that its class shares
 * @param failure the first line of the first failure
 */
public record TestResult(
        TestMethod test,
        Outcome outcome,
        long nanos,
        @Nullable String failure) {
    public TestResult {
        Objects.requireNonNull(test, "test");
        Objects.requireNonNull(outcome, "outcome");
    }

    public double seconds() {
        return nanos / 1e9;
    }
}
