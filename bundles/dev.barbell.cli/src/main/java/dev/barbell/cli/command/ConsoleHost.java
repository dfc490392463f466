package dev.barbell.cli.command;

import dev.barbell.cli.output.ProgressBar;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.ProjectLoader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.TeeOutputStream;

/** Keeps the tests' own output in a log, and when {@code verbose} also passes it to standard error. */
public record ConsoleHost(
        ProjectLoader loader,
        ProgressBar progress,
        Optional<Duration> timeLimit,
        boolean verbose,
        TestListener listener)
        implements BuildHost {
    @Override
    public void tell(String message) {
        progress.tell(message);
    }

    @Override
    public Process startProgram(ProcessBuilder jvm) throws IOException {
        progress.close();
        if (jvm.redirectInput().equals(ProcessBuilder.Redirect.PIPE)) {
            jvm.redirectInput(ProcessBuilder.Redirect.INHERIT);
        }
        return startShown(jvm.redirectErrorStream(true), OutputStream.nullOutputStream());
    }

    @Override
    public Process start(ProcessBuilder jvm, Path log) throws IOException {
        jvm.redirectErrorStream(true);
        if (!verbose) {
            return jvm.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
        }
        return startShown(jvm, new FileOutputStream(log.toFile(), true));
    }

    @Override
    public OutputStream outputTo(Path log) throws IOException {
        OutputStream kept = BuildHost.super.outputTo(log);
        return verbose ? new TeeOutputStream(kept, CloseShieldOutputStream.wrap(System.err)) : kept;
    }

    private static Process startShown(ProcessBuilder jvm, OutputStream log) throws IOException {
        Process process = jvm.start();
        Thread copier = new Thread(() -> {
            try (InputStream output = new TeeInputStream(process.getInputStream(), log, true)) {
                output.transferTo(System.err);
            } catch (IOException endedWithTheJvm) {
                // There is nothing more to show.
            }
        });
        copier.setDaemon(true);
        copier.start();
        return process;
    }

    @Override
    public String whereOutputIs(Path log) {
        return verbose ? "above" : "in " + log;
    }
}
