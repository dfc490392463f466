package dev.barbell.core.jvm;

import com.google.common.base.Joiner;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.Variable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a campaign's runs on one module's tests, and starts a new JVM whenever the last one is spent. The runner's
 * TrialMain reads the requests.
 */
public final class TrialJvm implements AutoCloseable {
    /** Frameworks keep a little of each run's classes. */
    private static final int MOST_RUNS = 2000;

    /** A test's first run in a JVM may have to start a framework. */
    private static final Duration WARM_UP = Duration.ofSeconds(8);

    private static final Duration GRACE = Duration.ofSeconds(20);

    /** The variable of each site, and the class of each variable, by their numbers. */
    public record Setup(
            List<Integer> variableOfSite, List<Integer> classOfVariable, boolean sockets, boolean showOutput) {}

    public enum Keeping {
        ASSIGNED,
        FIELD,
        SUBSTITUTED
    }

    /** {@code read} counts from 1. */
    public record Fault(int number, Variable variable, Keeping keeping, long read, long seed, double chosen) {}

    /** {@code steps} is the file that a golden run writes and a trial reads. */
    public record Run(TestMethod test, String uniqueId, Duration limit, Path steps) {}

    private final TestSuite suite;
    private final RunContext context;
    private final Setup setup;

    private final Set<String> warm = new HashSet<>();
    private @Nullable RunnerProcess<TrialAnswer> process;
    private int runs;

    public TrialJvm(TestSuite suite, RunContext context, Setup setup) {
        this.suite = suite;
        this.context = context;
        this.setup = setup;
    }

    public TrialAnswer golden(Run run) throws IOException, InterruptedException {
        return ask(run, List.of());
    }

    public TrialAnswer trial(Run run, Fault fault) throws IOException, InterruptedException {
        return ask(
                run,
                List.of(
                        fault.number(),
                        fault.keeping(),
                        fault.variable().className(),
                        fault.variable().name(),
                        fault.read() - 1,
                        fault.seed(),
                        fault.chosen()));
    }

    private TrialAnswer ask(Run run, List<Object> further) throws IOException, InterruptedException {
        RunnerProcess<TrialAnswer> jvm = process == null ? start(run.limit()) : process;
        Duration limit = warm.add(run.test().name()) ? run.limit().plus(WARM_UP) : run.limit();
        jvm.request(Stream.concat(
                        Stream.of(
                                run.test().className(),
                                run.test().name(),
                                run.uniqueId(),
                                limit.toMillis(),
                                run.steps()),
                        further.stream())
                .map(String::valueOf)
                .toList());
        TrialAnswer answer = jvm.next(limit.plus(GRACE));
        if (!answer.clean() || ++runs == MOST_RUNS) {
            close();
        }
        return answer;
    }

    private RunnerProcess<TrialAnswer> start(Duration limit) throws IOException, InterruptedException {
        RunnerProcess<TrialAnswer> started = new RunnerProcess<>(TrialAnswer.DIALECT, suite, List.of(), context);
        process = started;

        if (!started.next(limit.plus(GRACE)).clean()) {
            throw new InputException(
                    "The JVM for the trials did not start. Its output is " + context.whereOutputIs() + ".");
        }
        started.request(List.of(
                Joiner.on(' ').join(setup.variableOfSite()),
                Joiner.on(' ').join(setup.classOfVariable()),
                Boolean.toString(setup.sockets()),
                Boolean.toString(setup.showOutput())));
        return started;
    }

    /** Ends the JVM. A later run starts another. */
    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
        warm.clear();
        runs = 0;
    }
}
