package dev.barbell.cli.project;

import dev.barbell.core.project.Build;
import dev.barbell.core.project.BuildTool;
import dev.barbell.maven.extension.BuildDescription;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A Maven that compiles, and then waits to hear whether to run its tests. See PausedTestPhase. */
final class PausedMaven implements Closeable {
    private static final long POLL_MILLIS = 20;
    private static final long GRACE_SECONDS = 5;

    private final Path folder;
    private final FileChannel lock;
    private final Path log;
    private final Process process;
    private boolean resumed;

    /** {@code command} gets the argument that asks for the pause. */
    PausedMaven(ProcessBuilder command, Path scratch, Path log) throws IOException {
        this.log = log;
        folder = Files.createTempDirectory(scratch, "pause");
        lock = FileChannel.open(
                folder.resolve(BuildDescription.LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lock.lock();
        command.command().add("-D" + BuildDescription.PAUSE_PROPERTY + "=" + folder);
        process = BuildTool.MAVEN.start(
                command.redirectErrorStream(true).redirectOutput(log.toFile()), ProcessBuilder::start);
    }

    /** Waits until it has paused or ended, and returns whether it has compiled all. */
    boolean awaitCompiled() throws InterruptedException {
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            if (Files.exists(folder.resolve(BuildDescription.PAUSED_FILE))) {
                return true;
            }
        }
        return process.exitValue() == 0;
    }

    /** Nothing if it has not paused, or has run its tests already. */
    Optional<Build.TestProcess> resume(Path step) throws IOException {
        if (resumed || !process.isAlive()) {
            return Optional.empty();
        }
        resumed = true;
        InputStream output = Files.newInputStream(log);
        output.skipNBytes(Files.size(log));
        Files.writeString(folder.resolve(BuildDescription.STEP_FILE), step.toString());
        lock.close();
        return Optional.of(new Build.TestProcess(process, output));
    }

    /** Plug-ins may have files to clean up as Maven ends, so one that only waits gets a moment for that. */
    @Override
    public void close() throws IOException {
        lock.close();
        try {
            if (Files.exists(folder.resolve(BuildDescription.PAUSED_FILE))) {
                process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            BuildTool.kill(process);
        }
    }
}
