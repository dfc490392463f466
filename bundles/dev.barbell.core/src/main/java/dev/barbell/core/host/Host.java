package dev.barbell.core.host;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The command line or the workbench, for the time of one use case. */
public interface Host {
    Progress progress();

    /** Tells the user of something that Barbell has done on its own, and that no result will mention. */
    void tell(String message);

    /** Starts a test JVM, and sees to it that its output is read and kept in {@code log} or shown. */
    Process start(ProcessBuilder jvm, Path log) throws IOException;

    /** For the output of a process that was started before it was known to run tests. */
    default OutputStream outputTo(Path log) throws IOException {
        return new FileOutputStream(log.toFile(), true);
    }

    /** Says where the output of the test JVMs is, as the end of a sentence. */
    String whereOutputIs(Path log);

    /** Starts a program that its user sees and may type to. */
    Process startProgram(ProcessBuilder jvm) throws IOException;

    /** How long one test, or one class's set-up, may take, if that is not left to the project's settings. */
    Optional<Duration> timeLimit();

    default TestListener listener() {
        return new TestListener() {};
    }
}
