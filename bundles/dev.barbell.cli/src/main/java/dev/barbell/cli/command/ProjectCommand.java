package dev.barbell.cli.command;

import com.google.common.collect.Lists;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.ShellWords;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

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

    @Spec
    private CommandSpec spec;

    private int exitCode = ExitCodes.DONE;

    /** Checks the options, and asks what must be asked, before any progress is shown. */
    protected void prepare(ProjectSession session, Terminal terminal) {}

    protected abstract Printout execute(ProjectSession session, BuildHost host)
            throws IOException, InterruptedException;

    /** With the build's settings as they are now. */
    protected final BuildHost host(ProjectSession session, ProgressBar progress, TestListener tests)
            throws IOException {
        return new ConsoleHost(
                project.loader(session.root()), progress, Optional.ofNullable(timeLimit), main.verbose(), tests);
    }

    protected final ProjectOptions project() {
        return project;
    }

    protected final boolean isVerbose() {
        return main.verbose();
    }

    /**
     * Another command on the same project, for the user to paste. Arguments for the build and the JVM may hold secrets,
     * so they are only mentioned.
     */
    protected final String commandLine(String... command) {
        List<String> words = new ArrayList<>(List.of("barbell"));
        words.addAll(List.of(command));
        Set<String> withheld = new TreeSet<>();
        ParseResult given = spec.commandLine().getParseResult();
        given.matchedPositionals().forEach(folder -> words.addAll(folder.originalStringValues()));
        for (OptionSpec option :
                CommandSpec.forAnnotatedObject(new ProjectOptions()).options()) {
            String name = option.longestName();
            if (given.hasMatchedOption(name) && name.endsWith("-arg")) {
                withheld.add(name);
            } else if (given.hasMatchedOption(name)) {
                words.addAll(
                        option.typeInfo().isBoolean()
                                ? List.of(name)
                                : Lists.transform(
                                        given.matchedOption(name).originalStringValues(), value -> name + "=" + value));
            }
        }
        return ShellWords.join(words) + (withheld.isEmpty() ? "" : "  # and your " + String.join(" and ", withheld));
    }

    protected final void exitWith(int code) {
        exitCode = code;
    }

    @Override
    public final Integer call() throws IOException, InterruptedException {
        ProjectSession session = new ProjectSession(project.root());
        prepare(session, main.terminal());
        Printout result;
        try (ProgressBar progress = new ProgressBar(main.terminal(), main.verbose())) {
            result = execute(session, host(session, progress, new TestListener() {}));
        }
        result.printTo(main.terminal());
        return exitCode;
    }
}
