package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import dev.barbell.source.compiler.JdkTool;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Maven or Gradle, once it has compiled a project. Closing it undoes a quick compile, and ends a tool that waits. */
public interface Build extends Closeable {
    /** The build's test step. {@code output} grows with what it prints, as far as no starter has seen to that. */
    record TestProcess(Process process, InputStream output) implements Closeable {
        public TestProcess(Process process) {
            this(process, InputStream.nullInputStream());
        }

        @Override
        public void close() throws IOException {
            BuildTool.kill(process);
            output.close();
        }
    }

    BuildTool tool();

    /** The top of the build, which may be above the project's folder. */
    Path folder();

    /** What the project was compiled from. */
    BuildInputs inputs();

    /** Whether the tool was not started, as Barbell has compiled all that had changed. */
    boolean wasSkipped();

    /** Whether compiling brings this entry of a test JVM's class path up to date, if the build makes it at all. */
    boolean keepsCurrent(Path classPathEntry);

    /** Starts the build's test step, which takes its orders from a {@link TestStep}'s folder. */
    TestProcess startTests(Path step, BuildTool.Starter starter) throws IOException;

    /** Called when that step has come to its end, and so may have compiled all again. */
    default void hasRunTests() throws IOException {}

    /** Says why the build has failed, going by its output. */
    InputException failure(String output);

    /** The same for what it has added to a log, from the byte {@code start} on. */
    default InputException failureIn(Path log, long start) throws IOException {
        byte[] output = Files.readAllBytes(log);
        return failure(new String(output, (int) start, output.length - (int) start, JdkTool.nativeCharset()));
    }
}
