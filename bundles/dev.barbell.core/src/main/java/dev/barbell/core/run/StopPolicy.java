package dev.barbell.core.run;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Says when a run is to end early, for {@code --fail-fast} or its budget. */
final class StopPolicy {
    private final RunRequest request;
    private final BooleanSupplier hasFailure;
    private final LongSupplier clock;
    private OptionalLong start = OptionalLong.empty();

    /** {@code clock} gives nanoseconds. */
    StopPolicy(RunRequest request, BooleanSupplier hasFailure, LongSupplier clock) {
        this.request = request;
        this.hasFailure = hasFailure;
        this.clock = clock;
    }

    /** Starts the budget's time, if it has not started. */
    void testsStart() {
        if (start.isEmpty()) {
            start = OptionalLong.of(clock.getAsLong());
        }
    }

    /** Why nothing more may start. */
    Optional<OmissionReason> stopped() {
        return against(0);
    }

    /** Why tests of this length may not start. The first always may, so that no run passes with none. */
    Optional<OmissionReason> against(long expectedNanos) {
        if (request.has(RunRequest.Flag.FAIL_FAST) && hasFailure.getAsBoolean()) {
            return Optional.of(OmissionReason.FAIL_FAST);
        }
        return start.isPresent() && !fits(clock.getAsLong() - start.getAsLong() + expectedNanos)
                ? Optional.of(OmissionReason.BUDGET)
                : Optional.empty();
    }

    /** Whether the whole budget has room for so much. */
    boolean fits(long nanos) {
        Duration budget = request.budget();
        return budget == null || nanos <= budget.toNanos();
    }
}
