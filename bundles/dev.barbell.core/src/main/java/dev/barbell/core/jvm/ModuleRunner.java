package dev.barbell.core.jvm;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs tests of one module in one JVM at a time. When a test hangs or ends the JVM, that test fails and the rest go on
 * in a new one.
 */
public final class ModuleRunner implements AutoCloseable {
    private final String module;
    private final TestSuite suite;
    private final List<String> classes;
    private final RunContext context;
    private final int fork;
    private final Consumer<OnceOnly> onceOnly;
    private final Map<String, Trace> discovery = new HashMap<>();
    private @Nullable RunnerProcess<Event> process;

    /** {@code fork} numbers the JVMs that run at once, from 1. */
    public ModuleRunner(
            String module,
            TestSuite suite,
            List<String> classes,
            RunContext context,
            int fork,
            Consumer<OnceOnly> onceOnly) {
        this.module = module;
        this.suite = suite;
        this.classes = classes;
        this.context = context;
        this.fork = fork;
        this.onceOnly = onceOnly;
    }

    /** Starts a new JVM, and returns the tests that it finds and that the build's patterns let through. */
    public List<FoundTest> discover() throws IOException, InterruptedException {
        close();
        RunnerProcess<Event> started =
                new RunnerProcess<>(new RunDialect(module, context.probed()), suite, classes, context, fork);
        process = started;
        BiPredicate<String, String> wanted = suite.selection().methodFilter();
        while (true) {
            Event event = next(started);
            if (event instanceof Event.Discovered discovered) {
                discovery.put(discovered.root(), discovered.trace());
            } else if (event instanceof Event.Found found) {
                return found.tests().stream()
                        .filter(test ->
                                wanted.test(test.className(), test.test().methodName()))
                        .toList();
            } else if (event instanceof Event.Lost lost) {
                throw new InputException("The test JVM " + lost.cause()
                        + " before it had found the tests. Its output is " + context.whereOutputIs() + ".");
            }
        }
    }

    /** Runs the tests in JUnit's order, then tries the failed ones again as often as the build allows. */
    public void run(List<FoundTest> tests, Consumer<TestRun> results) throws IOException, InterruptedException {
        Map<String, TestRun> last = new LinkedHashMap<>();
        Consumer<TestRun> keep = run -> {
            last.put(run.found().name(), run);
            results.accept(run);
        };
        attempt(tests, keep);
        for (int rerun = 0; rerun < suite.reruns(); rerun++) {
            Map<String, TestRun> failed = new LinkedHashMap<>(last);
            failed.values().removeIf(run -> !run.failed());
            attempt(failed.values().stream().map(TestRun::found).toList(), run -> {
                TestRun first = Objects.requireNonNull(failed.get(run.found().name()));
                keep.accept(run.result().outcome() == Outcome.PASSED ? first.rescuedBy(run) : first);
            });
        }
    }

    private void attempt(List<FoundTest> tests, Consumer<TestRun> results) throws IOException, InterruptedException {
        List<FoundTest> left = tests;
        while (!left.isEmpty()) {
            if (process == null) {
                discover();
            }
            RunnerProcess<Event> runner = Objects.requireNonNull(process);
            Ledger ledger =
                    new Ledger(left, root -> discovery.getOrDefault(root, Trace.EMPTY), context.listener(), results);
            runner.request(left.stream().map(FoundTest::name).toList());
            left = follow(runner, ledger);
        }
    }

    private List<FoundTest> follow(RunnerProcess<Event> runner, Ledger ledger) throws InterruptedException {
        while (true) {
            Event event = next(runner);
            if (event instanceof Event.Idle) {
                ledger.close();
                return List.of();
            } else if (event instanceof Event.Lost lost) {
                close();
                return ledger.abandon(Ending.failure("The test JVM " + lost.cause()));
            }
            ledger.accept(event);
        }
    }

    private Event next(RunnerProcess<Event> runner) throws InterruptedException {
        Event event = runner.next(context.timeLimit());
        if (event instanceof Event.RanOnce once) {
            onceOnly.accept(once.code());
        }
        return event;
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
