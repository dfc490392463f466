package dev.barbell.cli;

import com.google.common.base.Throwables;
import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.TopLevelCommand;
import dev.barbell.cli.coverage.CoverageCommand;
import dev.barbell.cli.diversity.DiversityCommand;
import dev.barbell.cli.ide.IdeCommand;
import dev.barbell.cli.mutation.MutateCommand;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.paths.PathsCommand;
import dev.barbell.cli.paths.TestsCommand;
import dev.barbell.cli.ranking.EvaluateCommand;
import dev.barbell.cli.ranking.EventsCommand;
import dev.barbell.cli.ranking.RankCommand;
import dev.barbell.cli.ranking.RiskCommand;
import dev.barbell.cli.redundancy.RedundantCommand;
import dev.barbell.cli.reliability.InjectCommand;
import dev.barbell.cli.reliability.PredictCommand;
import dev.barbell.cli.reliability.ReliabilityCommand;
import dev.barbell.cli.report.ReportCommand;
import dev.barbell.cli.run.MergeCommand;
import dev.barbell.cli.run.PlanCommand;
import dev.barbell.cli.run.RecordCommand;
import dev.barbell.cli.run.RunCommand;
import dev.barbell.cli.run.StatusCommand;
import dev.barbell.cli.run.WhyCommand;
import dev.barbell.cli.watch.WatchCommand;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Durations;
import dev.barbell.core.project.Settings;
import dev.barbell.model.order.Strategy;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Parses the command line, and turns whatever goes wrong into one line and an exit code. */
@Command(
        name = "barbell",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        versionProvider = Main.Version.class,
        description =
                "Records a JUnit suite once, then says which tests to run first, which paths none takes and which add nothing.",
        subcommands = {
            RecordCommand.class,
            RankCommand.class,
            RunCommand.class,
            WatchCommand.class,
            WhyCommand.class,
            PlanCommand.class,
            MergeCommand.class,
            CoverageCommand.class,
            ReportCommand.class,
            EvaluateCommand.class,
            RiskCommand.class,
            PathsCommand.class,
            RedundantCommand.class,
            DiversityCommand.class,
            MutateCommand.class,
            EventsCommand.class,
            ReliabilityCommand.class,
            InjectCommand.class,
            PredictCommand.class,
            TestsCommand.class,
            StatusCommand.class,
            IdeCommand.class,
            AutoComplete.GenerateCompletion.class
        },
        footer =
                "%nExit codes: 0 done, 1 a test failed or a minimum is not reached, 2 bad usage or input, 3 Barbell failed.")
public final class Main implements TopLevelCommand {

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            description = "Show each stage, the tests' own output and stack traces.")
    private boolean verbose;

    private final Terminal terminal = Terminal.ofSystem();

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Barbell " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    public static void main(String[] args) {
        CountDownLatch ended = new CountDownLatch(1);
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main, ended)));
        int code = new Main().execute(args);
        ended.countDown();
        System.exit(code);
    }

    /** On Ctrl-C, lets the command end its child JVMs and delete its temporary files. */
    private static void stop(Thread main, CountDownLatch ended) {
        main.interrupt();
        try {
            if (!ended.await(5, TimeUnit.SECONDS)) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private int execute(String... args) {
        try {
            return new CommandLine(this)
                    .setOut(terminal.out())
                    .setErr(terminal.err())
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .registerConverter(Strategy.class, name -> converted(name, Settings::strategyNamed))
                    .registerConverter(Duration.class, text -> converted(text, Durations::parse))
                    .setParameterExceptionHandler((e, given) -> badUsage(e))
                    .setExecutionExceptionHandler((e, command, parsed) -> report(e))
                    .execute(args);
        } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
            return report(e);
        } finally {
            terminal.out().flush();
        }
    }

    private static <T> T converted(String text, Function<String, T> reading) {
        try {
            return reading.apply(text);
        } catch (InputException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    private int badUsage(ParameterException problem) {
        if (problem.getCommandLine().getParseResult().originalArgs().isEmpty()) {
            problem.getCommandLine().usage(terminal.err());
        } else {
            terminal.message(String.valueOf(problem.getMessage()).replaceFirst("\\.?$", ".") + " See '"
                    + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitCodes.BAD_INPUT;
    }

    private int report(Throwable problem) {
        int code = ExitCodes.BARBELL_FAILED;
        if (problem instanceof InputException) {
            terminal.message(String.valueOf(problem.getMessage()));
            code = ExitCodes.BAD_INPUT;
        } else if (problem instanceof InterruptedException
                || problem instanceof CancellationException
                || problem instanceof ClosedByInterruptException) {
            terminal.message(
                    "Stopped. The tests, mutated classes and trials that had finished are kept. 'barbell status' shows how far a recording came, and 'barbell record --resume' goes on with it.");
        } else if (isRefusedByFileSystem(problem)) {
            terminal.message("Cannot read or write a file ("
                    + Throwables.getRootCause(problem).getMessage()
                    + "). Free some space, or check the permissions. Earlier data is kept.");
            code = ExitCodes.BAD_INPUT;
        } else if (problem instanceof OutOfMemoryError) {
            terminal.message("Barbell ran out of memory. Give it more, as in BARBELL_OPTS=-Xmx4g.");
        } else {
            terminal.message("Barbell failed: " + problem + ". Run again with --verbose for the stack trace.");
        }
        if (verbose) {
            problem.printStackTrace(terminal.err());
        }
        return code;
    }

    /** The JDK has no exception of its own for a full disk or quota. */
    private static boolean isRefusedByFileSystem(Throwable problem) {
        return Set.of(IOException.class, FileSystemException.class, AccessDeniedException.class)
                .contains(Throwables.getRootCause(problem).getClass());
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public boolean verbose() {
        return verbose;
    }
}
