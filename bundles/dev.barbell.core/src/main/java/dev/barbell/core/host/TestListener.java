package dev.barbell.core.host;

import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.List;

/** Follows tests as they run. Calls come from several threads only where a build asks for several JVMs. */
public interface TestListener {
    /** A test about to run. One that is {@code repeated} may have any number of invocations. */
    record Planned(TestMethod test, String className, boolean repeated) {}

    /**
     * How an invocation, or the set-up around it, ended.
     *
     * @param stackTrace empty if nothing was thrown
     */
    record Ending(Outcome outcome, String stackTrace, boolean assertion) {
        public static final Ending SKIPPED = new Ending(Outcome.SKIPPED, "", false);

        public static Ending failure(String message) {
            return new Ending(Outcome.FAILED, message, false);
        }
    }

    default void planned(List<Planned> tests) {}

    default void started(TestMethod test, String invocation) {}

    default void ended(TestMethod test, Ending ending) {}
}
