package dev.barbell.core.jvm;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.Variable;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.TrialMessages;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Makes a campaign's runs on one module's tests, and starts a new JVM whenever the last one is spent. */
public final class TrialJvm implements AutoCloseable, RunnerProcess.Dialect<TrialMessages.Answer> {
    /** Frameworks keep a little of each run's classes. */
    private static final int MOST_RUNS = 2000;
    /** A test's first run in a JVM may have to start a framework. */
    private static final Duration WARM_UP = Duration.ofSeconds(8);

    private static final Duration GRACE = Duration.ofSeconds(20);

    /** {@code read} counts from 1. */
    public record Fault(
            int number, Variable variable, TrialMessages.Keeping keeping, long read, long seed, double chosen) {}

    /** {@code steps} is the file that a golden run writes and a trial reads. */
    public record Run(TestMethod test, String uniqueId, Duration limit, Path steps) {}

    private final TestSuite suite;
    private final RunContext context;
    private final TrialMessages.Sites sites;
    private final Set<String> warm = new HashSet<>();
    private @Nullable RunnerProcess<TrialMessages.Answer> process;
    private int runs;

    public TrialJvm(TestSuite suite, RunContext context, TrialMessages.Sites sites) {
        this.suite = suite;
        this.context = context;
        this.sites = sites;
    }

    public TrialMessages.Answer golden(Run run) throws IOException, InterruptedException {
        return ask(run, new TrialMessages.Start());
    }

    public TrialMessages.Answer trial(Run run, Fault fault) throws IOException, InterruptedException {
        TrialMessages.Start start = new TrialMessages.Start();
        start.variable = fault.number();
        start.keeping = fault.keeping();
        start.variableClass = fault.variable().className();
        start.variableName = fault.variable().name();
        start.skippedReads = fault.read() - 1;
        start.seed = fault.seed();
        start.chosen = fault.chosen();
        return ask(run, start);
    }

    private TrialMessages.Answer ask(Run run, TrialMessages.Start start) throws IOException, InterruptedException {
        RunnerProcess<TrialMessages.Answer> jvm = process == null ? start(run.limit()) : process;
        Duration limit = warm.add(run.test().name()) ? run.limit().plus(WARM_UP) : run.limit();
        start.className = run.test().className();
        start.name = run.test().name();
        start.uniqueId = run.uniqueId();
        start.millis = limit.toMillis();
        start.steps = run.steps().toString();
        jvm.send(start);
        TrialMessages.Answer answer = jvm.next(limit.plus(GRACE));
        if (!answer.clean || ++runs == MOST_RUNS) {
            close();
        }
        return answer;
    }

    private RunnerProcess<TrialMessages.Answer> start(Duration limit) throws IOException, InterruptedException {
        RunnerProcess<TrialMessages.Answer> started = new RunnerProcess<>(this, suite, List.of(), context);
        process = started;
        if (!started.next(limit.plus(GRACE)).clean) {
            throw new InputException(
                    "The JVM for the trials did not start. Its output is " + context.whereOutputIs() + ".");
        }
        started.send(sites);
        return started;
    }

    @Override
    public String mainClass() {
        return "dev.barbell.runner.TrialMain";
    }

    @Override
    public boolean needsAgent() {
        return false;
    }

    @Override
    public Callable<TrialMessages.Answer> readerOf(DataInputStream in) {
        return () -> (TrialMessages.Answer) MessageStream.receive(in);
    }

    @Override
    public TrialMessages.Answer lost(String cause, boolean timedOut) {
        TrialMessages.Answer answer = new TrialMessages.Answer();
        answer.ending = timedOut ? TrialMessages.Ending.SILENT : TrialMessages.Ending.DIED;
        return answer;
    }

    /** No shutdown hook of a trial may run. */
    @Override
    public boolean isIdle(TrialMessages.Answer answer) {
        return false;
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
