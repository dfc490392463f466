package dev.barbell.core.host;

import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.List;
import java.util.Optional;

/** Follows tests as they run. One call ends before the next starts. */
public interface TestListener {
    /**
     * A test about to run. Its display name may be empty. If it is {@code repeated}, it has any number of invocations.
     */
    record Planned(TestMethod test, String className, String displayName, boolean repeated) {}

    /** The two values of a failed assertion. */
    record Comparison(String expected, String actual) {}

    /**
     * How an invocation, or the set-up around it, ended.
     *
     * @param stackTrace empty if nothing was thrown
     */
    record Ending(Outcome outcome, String stackTrace, boolean assertion, Optional<Comparison> comparison) {
        public static final Ending SKIPPED = new Ending(Outcome.SKIPPED, "", false);

        public Ending(Outcome outcome, String stackTrace, boolean assertion) {
            this(outcome, stackTrace, assertion, Optional.empty());
        }

        public static Ending failure(String message) {
            return new Ending(Outcome.FAILED, message, false);
        }
    }

    /** Called for each batch of tests. One that its class makes as it runs starts without having been planned. */
    default void planned(List<Planned> tests) {}

    default void started(Planned test, String invocation) {}

    default void ended(Planned test, Ending ending) {}

    /** A test has ended otherwise when it was checked in the original order, and that is what counts. */
    default void corrected(Planned test, Ending ending) {}
}
