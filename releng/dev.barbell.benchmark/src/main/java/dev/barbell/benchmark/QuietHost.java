package dev.barbell.benchmark;

import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.Barbell;
import dev.barbell.core.Guarding;
import dev.barbell.core.host.Host;
import dev.barbell.core.host.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** For use cases that the benchmark calls in its own JVM. It shows nothing. */
record QuietHost(Progress progress) implements Host {
    static Guarding guarding(Path root) throws IOException {
        return new Guarding(new Barbell(root, new ProjectOptions().loader(root), new QuietHost(Progress.SILENT)));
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
