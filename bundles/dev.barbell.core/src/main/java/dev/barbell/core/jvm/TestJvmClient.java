package dev.barbell.core.jvm;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.project.TestSuite;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Runs a suite's tests with Barbell's own runner, in one JVM at a time. When a test hangs or ends the JVM, that test
 * fails and the rest go on in a new one.
 */
public final class TestJvmClient implements AutoCloseable, RunnerProcess.Dialect<JvmEvent> {
    /** The JVM has ended or failed before it had found the tests. */
    public static final class NoDiscoveryException extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoDiscoveryException(String message) {
            super(message);
        }

        public InputException toInputException() {
            return new InputException(String.valueOf(getMessage()), this);
        }
    }

    static final String MAIN_CLASS = "dev.barbell.runner.RunnerMain";

    private final TestSuite suite;
    private final List<String> classes;
    private final RunContext context;
    private final ResultListener results;
    private final ResultCollector collector;
    private RunningTree jvm;
    private @Nullable RunnerProcess<JvmEvent> process;

    /** {@code classes} are those in which it looks for tests. */
    public TestJvmClient(TestSuite suite, List<String> classes, RunContext context, ResultListener results) {
        this.suite = suite;
        this.classes = classes;
        this.context = context;
        this.results = results;
        collector = new ResultCollector(suite.id(), context.listener(), results);
        jvm = collector.newJvm();
    }

    /** Starts a new JVM, and returns the tests that it finds. */
    public List<RunnableTest> discover() throws IOException, InterruptedException {
        close();
        SpareJvms spares = context.spares();
        Optional<StartedJvm> spare = spares == null ? Optional.empty() : spares.take(suite.jvm(), context);
        if (spare.isPresent()) {
            try {
                return discover(new RunnerProcess<>(this, suite, classes, context, spare.get()));
            } catch (NoDiscoveryException mayBeTheSpares) {
                // A new JVM tells.
            }
        }
        return discover(new RunnerProcess<>(this, suite, classes, context));
    }

    private List<RunnableTest> discover(RunnerProcess<JvmEvent> started) throws InterruptedException {
        process = started;
        jvm = collector.newJvm();
        List<JvmEvent> early = new ArrayList<>();
        while (true) {
            JvmEvent event = started.next(context.timeLimit());
            if (event instanceof JvmEvent.Found found) {
                early.forEach(jvm::accept);
                return found.tests();
            }
            String loss = lossIn(event);
            if (loss != null) {
                close();
                throw new NoDiscoveryException("The test JVM " + loss + " before it had found the tests. Its output is "
                        + context.whereOutputIs() + ".");
            }
            early.add(event);
        }
    }

    private static @Nullable String lossIn(JvmEvent event) {
        if (event instanceof JvmEvent.Broken broken) {
            return "could not run its test framework (" + broken.cause() + ")";
        }
        return event instanceof JvmEvent.Lost lost ? lost.cause() : null;
    }

    /** Runs the tests in their framework's order, then tries the failed ones again as often as the build allows. */
    public void run(List<RunnableTest> tests) throws IOException, InterruptedException {
        for (List<RunnableTest> left = tests; !left.isEmpty(); ) {
            List<RunnableTest> asked = left;
            Ending loss = attempt(asked);
            left = asked.stream().filter(test -> !collector.hasResult(test)).toList();
            if (loss == null || left.size() == asked.size()) {
                collector.fail(left, loss == null ? Ending.failure("Its test framework did not run it") : loss);
                left = List.of();
            }
            collector.expectNoMore();
        }
        for (int rerun = 0; rerun < suite.reruns(); rerun++) {
            List<RunnableTest> failed =
                    tests.stream().filter(collector::mayRerun).toList();
            if (!failed.isEmpty()) {
                attempt(failed);
                collector.expectNoMore();
            }
        }
    }

    /** Returns how the JVM was lost, if it was. */
    private @Nullable Ending attempt(List<RunnableTest> tests) throws IOException, InterruptedException {
        if (process == null) {
            discover();
        }
        collector.expect(tests);
        Objects.requireNonNull(process)
                .request(tests.stream().map(RunnableTest::name).toList());
        Ending loss = follow();
        if (loss != null && !jvm.abandon(loss) && tests.stream().allMatch(collector::hasResult)) {
            results.failedOutsideTests(suite.id(), loss);
        }
        return loss;
    }

    private @Nullable Ending follow() throws InterruptedException {
        while (true) {
            JvmEvent event = Objects.requireNonNull(process).next(context.timeLimit());
            String loss = lossIn(event);
            if (loss != null) {
                close();
                return Ending.failure("The test JVM " + loss);
            } else if (event instanceof JvmEvent.Idle) {
                return null;
            }
            jvm.accept(event);
        }
    }

    /** Has the frameworks close what they share between tests, which can fail too, and ends the JVM. */
    public void finish() throws InterruptedException {
        if (process != null) {
            RunnerProcess<JvmEvent> ending = process;
            ending.request(List.of());
            Ending loss = follow();
            int exitCode = loss == null ? ending.awaitExit() : 0;
            if (exitCode != 0) {
                loss = Ending.failure("The test JVM " + JvmLoss.endedWith(exitCode) + " after the last test");
            }
            if (loss != null) {
                results.failedOutsideTests(suite.id(), loss);
            }
            close();
        }
    }

    @Override
    public String mainClass() {
        return MAIN_CLASS;
    }

    @Override
    public boolean needsAgent() {
        return true;
    }

    @Override
    public Callable<JvmEvent> readerOf(DataInputStream in) {
        return new EventReader(in, suite.id(), context)::next;
    }

    @Override
    public JvmEvent lost(String cause, boolean timedOut) {
        return new JvmEvent.Lost(cause);
    }

    @Override
    public boolean isIdle(JvmEvent event) {
        return event instanceof JvmEvent.Idle || event instanceof JvmEvent.Found;
    }

    /** Ends the JVM. A later run starts another. */
    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
