package dev.barbell.cli.command;

import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.project.BuildHost;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** A command that does one thing in a project's session, and then prints the result. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public abstract class ProjectCommand implements Callable<Integer> {
    @ParentCommand
    private TopLevelCommand main;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long one test may take, as in 90s or 2m (default: barbell.conf's, or 10m).")
    private @Nullable Duration timeLimit;

    @Mixin
    private ProjectOptions project;

    private int exitCode = ExitCodes.DONE;

    /** Checks the options, and asks what must be asked, before any progress is shown. */
    protected void prepare(ProjectSession session, Terminal terminal) {}

    protected abstract Printout execute(ProjectSession session, BuildHost host)
            throws IOException, InterruptedException;

    protected final void exitWith(int code) {
        exitCode = code;
    }

    @Override
    public final Integer call() throws IOException, InterruptedException {
        ProjectSession session = new ProjectSession(project.root());
        prepare(session, main.terminal());
        Printout result;
        try (ProgressBar progress = new ProgressBar(main.terminal(), main.verbose())) {
            result = execute(
                    session,
                    new ConsoleHost(
                            project.loader(session.root()), progress, Optional.ofNullable(timeLimit), main.verbose()));
        }
        result.printTo(main.terminal());
        return exitCode;
    }
}
