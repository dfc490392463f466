package dev.barbell.core.jvm;

import dev.barbell.core.host.Host;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.Project;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What all test JVMs of one run share.
 *
 * @param probed absent when the tests run on the project's own classes
 * @param log receives the tests' output, unless that is shown
 */
public record RunContext(
        Project project,
        @Nullable InstrumentedProgram probed,
        RunnerJars jars,
        Path scratch,
        @Nullable Path log,
        Duration timeLimit,
        Host host,
        TestListener listener) {
    public RunContext with(InstrumentedProgram instrumented) {
        return new RunContext(project, instrumented, jars, scratch, log, timeLimit, host, listener);
    }

    /** For a JVM whose output the user watches. */
    public RunContext shown() {
        return new RunContext(project, probed, jars, scratch, null, timeLimit, host, listener);
    }

    Process start(ProcessBuilder jvm) throws IOException {
        return log == null ? host.startProgram(jvm) : host.start(jvm, log);
    }

    /** As the end of a sentence. */
    public String whereOutputIs() {
        return log == null ? "shown with it" : host.whereOutputIs(log);
    }

    /** For tests whose results are not the run's. */
    public RunContext unheard() {
        return new RunContext(project, probed, jars, scratch, log, timeLimit, host, new TestListener() {});
    }
}
