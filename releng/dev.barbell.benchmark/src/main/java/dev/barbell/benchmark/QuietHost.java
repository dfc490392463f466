package dev.barbell.benchmark;

import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.ProjectLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** For use cases that the benchmark calls in its own JVM. It shows nothing. */
record QuietHost(ProjectLoader loader, Progress progress) implements BuildHost {
    static ReliabilityOperations reliability(Path root) throws IOException {
        return new ProjectSession(root).reliability(new QuietHost(new ProjectOptions().loader(root), Progress.SILENT));
    }

    @Override
    public void tell(String message) {
        System.err.println(message);
    }

    @Override
    public Process start(ProcessBuilder jvm, Path log) throws IOException {
        return jvm.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    @Override
    public String whereOutputIs(Path log) {
        return "in " + log;
    }

    @Override
    public Process startProgram(ProcessBuilder jvm) throws IOException {
        return jvm.inheritIO().start();
    }

    @Override
    public Optional<Duration> timeLimit() {
        return Optional.empty();
    }
}
