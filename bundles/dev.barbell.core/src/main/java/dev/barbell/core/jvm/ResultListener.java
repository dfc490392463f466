package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.SuiteId;
import java.nio.file.Path;

/** Hears what test JVMs have found out, on the threads that run them. */
public interface ResultListener {
    /** A test's result comes as soon as it ends, and again if a tear-down or a rerun adds to it. */
    void ended(ObservedTest run);

    /** As when an engine cannot close something, or the build fails although no test has failed. */
    void failedOutsideTests(SuiteId suite, Ending ending);

    default void ranOnce(OnceOnlyTrace code) {}

    /** A test has written this file of the project. */
    default void wrote(Path file) {}
}
