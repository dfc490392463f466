package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.TestStep;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The build's test step as it is without Barbell, of which only the verdict is known. */
public record UntouchedBuildRun(Build build, RunContext context) {
    private static final long POLL_MILLIS = 50;

    /** Runs it, and returns the build's words if it fails. */
    public Optional<Ending> failure() throws IOException, InterruptedException {
        Path log = Objects.requireNonNull(context.log());
        long logged = log.toFile().length();
        if (passes(log)) {
            build.hasRunTests();
            return Optional.empty();
        }
        return Optional.of(Ending.failure(context.portable()
                .apply(String.valueOf(build.failureIn(log, logged).getMessage()))));
    }

    private boolean passes(Path log) throws IOException, InterruptedException {
        try (Build.TestProcess tests =
                        build.startTests(TestStep.untouched(context.scratch()).folder(), context::start);
                OutputStream output = context.host().outputTo(log)) {
            while (!tests.process().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                context.host().progress().checkCancelled();
            }
            tests.output().transferTo(output);
            return tests.process().exitValue() == 0;
        }
    }
}
