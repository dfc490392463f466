package dev.barbell.benchmark;

import java.time.Duration;
import dev.barbell.core.host.Host;
import java.io.IOException;
import java.util.Optional;
import java.nio.file.Path;
import dev.barbell.core.host.Progress;

/** For use cases that the benchmark calls in its own JVM. It shows nothing. */
final class QuietHost implements Host {
    @Override
    public Progress progress() { return Progress.SILENT; }

    @Override
    public Process start(ProcessBuilder jvm, Path log) throws IOException {
        return jvm.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())).start();
    }

    @Override
    public String whereOutputIs(Path log) { return "in " + log; }

    @Override
    public Process startProgram(ProcessBuilder jvm) throws IOException { return jvm.inheritIO().start(); }

    @Override
    public Optional<Duration> timeLimit() { return Optional.empty(); }
}
