package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Maven or Gradle, once it has compiled a project. Closing it undoes a quick compile. */
public interface Build extends Closeable {
    BuildTool tool();

    /** The top of the build, which may be above the project's folder. */
    Path folder();

    /** What the project was compiled from. */
    BuildInputs inputs();

    /** Whether the tool was not started, as Barbell has compiled all that had changed. */
    boolean wasSkipped();

    /** Whether compiling brings this entry of a test JVM's class path up to date, if the build makes it at all. */
    boolean keepsCurrent(Path classPathEntry);

    /** The command for the build's test step, which takes its orders from a {@link TestStep}'s folder. */
    ProcessBuilder testCommand(Path step) throws IOException;

    /** Called when that command has come to its end, and so has compiled all again. */
    default void hasRunTests() throws IOException {}

    /** Says why the build has failed, going by its output. */
    InputException failure(String output);
}
