package dev.barbell.cli;

import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.project.BuildHost;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** A command that does one use case on a project, and then prints the result. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class ProjectCommand<R> implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long one test may take, as in 90s or 2m (default: barbell.conf's, or 10m).")
    private @Nullable Duration timeLimit;

    @Mixin
    private ProjectOptions project;

    /** Checks the options, and asks what must be asked, before any progress is shown. */
    void prepare(ProjectSession session, Terminal terminal) {}

    abstract R compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException;

    /** Returns the exit code. */
    abstract int print(R result, Terminal terminal) throws IOException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Path root = project.root();
        ProjectSession session = new ProjectSession(root);
        prepare(session, main.terminal());
        R result;
        try (ProgressBar progress = new ProgressBar(main.terminal(), main.verbose())) {
            ConsoleHost host =
                    new ConsoleHost(project.loader(root), progress, Optional.ofNullable(timeLimit), main.verbose());
            result = compute(session, host);
        }
        return print(result, main.terminal());
    }
}
