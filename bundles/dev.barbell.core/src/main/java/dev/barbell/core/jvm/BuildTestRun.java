package dev.barbell.core.jvm;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.jvm.AgentServer.Client;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestExecution.State;
import dev.barbell.core.project.TestStep;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.protocol.LaunchTrait;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Has the build run its test step with the agent in each test JVM. When a test hangs or ends its JVM, that test fails
 * and the build is started again for the rest. The build's own verdict on each execution stands: if it has failed one
 * in which no test has failed, that is a failure outside any test.
 */
public final class BuildTestRun {
    private static final Duration POLL = Duration.ofMillis(50);

    /**
     * What a run is to take in.
     *
     * @param skipped the suites that are not to run
     * @param partial whether the selector may leave out tests
     * @param serial whether to switch off JUnit's parallel mode
     * @param forks how many JVMs are to run at once, or 0 for the build's own number
     */
    public record Extent(Set<SuiteId> skipped, boolean partial, boolean serial, int forks) {}

    private final class SuiteState implements ResultListener {
        final LaunchObserver observer = new LaunchObserver();
        final ResultCollector collector;

        /** The tests that were last asked for, by name. */
        final Map<String, RunnableTest> selected = new LinkedHashMap<>();

        /** Those that an earlier start of the build has dealt with. */
        final Set<String> done = new HashSet<>();

        boolean stopped;
        boolean announced;
        boolean lostATest;
        boolean hasResults;
        boolean failedOutside;

        SuiteState(SuiteId suite) {
            collector = new ResultCollector(suite, context.listener(), this);
        }

        @Override
        public void ended(ObservedTest run) {
            hasResults = true;
            results.ended(run);
        }

        @Override
        public void failedOutsideTests(SuiteId suite, Ending ending) {
            failedOutside = true;
            results.failedOutsideTests(suite, ending);
        }

        @Override
        public void ranOnce(OnceOnlyTrace code) {
            results.ranOnce(code);
        }

        @Override
        public void wrote(Path file) {
            results.wrote(file);
        }
    }

    private static final class JvmState {
        final RunningTree nodes;
        long lastHeard = System.nanoTime();
        boolean launched;
        boolean stopped;
        boolean timedOut;

        JvmState(RunningTree nodes) {
            this.nodes = nodes;
        }
    }

    private final Build build;
    private final RunContext context;
    private final TestSelector selector;
    private final ResultListener results;
    private final Map<SuiteId, SuiteState> suites = new HashMap<>();
    private final Map<Client, JvmState> jvms = new HashMap<>();
    private final Map<SuiteId, ObservedLaunch> launches = new LinkedHashMap<>();
    private final Map<SuiteId, Integer> reruns = new HashMap<>();
    private boolean finished = true;

    public BuildTestRun(Build build, RunContext context, TestSelector selector, ResultListener results) {
        this.build = build;
        this.context = context;
        this.selector = selector;
        this.results = results;
    }

    /** Returns what was seen of each suite that the request did not skip. */
    public List<ObservedLaunch> run(Extent request) throws IOException, InterruptedException {
        Set<SuiteId> skipped = new HashSet<>(request.skipped());
        boolean partial = request.partial();
        do {
            suites.values().forEach(suite -> suite.lostATest = false);
            start(new Extent(skipped, partial, request.serial(), request.forks()));
            launches.keySet().stream().filter(name -> !stateOf(name).lostATest).forEach(skipped::add);
            partial = true;
        } while (suites.values().stream().anyMatch(suite -> suite.lostATest) && selector.goesOn());
        Set<SuiteId> empty = launches.values().stream()
                .filter(ObservedLaunch::lacksNeededTests)
                .map(ObservedLaunch::suite)
                .collect(Collectors.toSet());
        if (request.partial() && finished && !empty.isEmpty() && selector.goesOn()) {
            // A partial run has let them pass, though it is not Barbell that has left their tests out.
            start(new Extent(
                    Set.copyOf(Sets.difference(Sets.union(skipped, launches.keySet()), empty)),
                    false,
                    request.serial(),
                    request.forks()));
        }
        return List.copyOf(launches.values());
    }

    /** False if the build has failed before it came to all its executions. */
    public boolean hasFinished() {
        return finished;
    }

    private SuiteState stateOf(SuiteId suite) {
        return suites.computeIfAbsent(suite, SuiteState::new);
    }

    private void start(Extent request) throws IOException, InterruptedException {
        Path log = Objects.requireNonNull(context.log());
        long logged = log.toFile().length();
        try (AgentServer server = new AgentServer(context)) {
            TestStep step = TestStep.create(
                    context.scratch(),
                    server.agentArguments(request.serial(), selector.mayStop()),
                    request.skipped(),
                    request.partial(),
                    request.forks());
            boolean succeeded = follow(server, step, log);
            finished = succeeded || step.hasFinished();
            Optional<InputException> failure = Optional.empty();
            if (succeeded) {
                build.hasRunTests();
            } else {
                failure = Optional.of(build.failureIn(log, logged));
            }
            conclude(
                    step.executions().stream()
                            .filter(execution -> !request.skipped().contains(execution.suite()))
                            .toList(),
                    failure,
                    server);
        }
    }

    /** Returns whether the build has succeeded. */
    private boolean follow(AgentServer server, TestStep step, Path log) throws IOException, InterruptedException {
        try (Build.TestProcess tests = build.startTests(step.folder(), context::start);
                OutputStream output = context.host().outputTo(log)) {
            while (tests.process().isAlive() || !server.isQuiet()) {
                context.host().progress().checkCancelled();
                AgentServer.Received message = server.next(POLL);
                if (message != null) {
                    accept(message.client(), message.event(), step);
                } else {
                    killSilentJvms();
                    tests.output().transferTo(output);
                }
            }
            tests.output().transferTo(output);
            return tests.process().exitValue() == 0;
        }
    }

    private void conclude(List<TestExecution> executions, Optional<InputException> failure, AgentServer server) {
        String words = failure.map(Throwable::getMessage).orElse("");
        executions.forEach(execution -> conclude(execution, server.hasHeardOf(execution.suite()), words));
        if (failure.isPresent() && executions.isEmpty()) {
            throw failure.get();
        } else if (failure.isPresent() && executions.stream().noneMatch(TestExecution::hasFailed)) {
            results.failedOutsideTests(Iterables.getLast(executions).suite(), endingOf(words));
        }
    }

    private Ending endingOf(String words) {
        return Ending.failure(context.portable().apply(words));
    }

    private void accept(Client client, JvmEvent event, TestStep step) throws IOException {
        SuiteState suite = stateOf(client.suite);
        JvmState jvm = jvms.computeIfAbsent(client, key -> new JvmState(suite.collector.newJvm()));
        jvm.lastHeard = System.nanoTime();
        jvm.launched |= event instanceof JvmEvent.AboutLaunch about && about.report() instanceof Report.Launched;
        suite.observer.accept(event);
        jvm.nodes.accept(event);
        if (event instanceof JvmEvent.Found found) {
            if (!suite.announced) {
                suite.announced = true;
                suite.observer.jvm().ifPresent(launched -> selector.launched(client.suite, launched));
            }
            List<RunnableTest> chosen = goesOn(client.suite, step) ? select(suite, found.tests()) : List.of();
            found.tests().forEach(test -> suite.selected.remove(test.name()));
            chosen.forEach(test -> suite.selected.put(test.name(), test));
            suite.collector.expect(chosen);
            client.answer(Request.Run.of(chosen.stream().map(RunnableTest::name).toList()));
        } else if (event instanceof JvmEvent.BetweenClasses) {
            jvm.stopped = !goesOn(client.suite, step);
            client.answer(Request.GoOn.of(!jvm.stopped));
        } else if (event instanceof JvmEvent.Lost lost) {
            jvms.remove(client);
            end(client.suite, jvm, lost.cause());
            if (!selector.goesOn() && rerunsOf(client.suite, step) == 0) {
                step.stop();
            }
        }
    }

    private List<RunnableTest> select(SuiteState suite, List<RunnableTest> found) {
        return selector.select(
                found.stream().filter(test -> !suite.done.contains(test.name())).toList(),
                !suite.observer.has(LaunchTrait.CLASS_ORDER));
    }

    /** A failure is not final until the build's reruns, which come at the end of its execution. */
    private boolean goesOn(SuiteId name, TestStep step) throws IOException {
        SuiteState suite = stateOf(name);
        boolean goesOn = selector.goesOn() || (suite.hasResults && rerunsOf(name, step) > 0);
        suite.stopped |= !goesOn;
        return goesOn;
    }

    private int rerunsOf(SuiteId suite, TestStep step) throws IOException {
        if (!reruns.containsKey(suite)) {
            step.executions().forEach(execution -> reruns.put(execution.suite(), execution.reruns()));
        }
        return reruns.getOrDefault(suite, 0);
    }

    private void killSilentJvms() {
        jvms.forEach((client, jvm) -> {
            if (jvm.launched
                    && !jvm.timedOut
                    && System.nanoTime() - jvm.lastHeard > context.timeLimit().toNanos()) {
                jvm.timedOut = true;
                client.kill();
            }
        });
    }

    private void end(SuiteId name, JvmState jvm, String cause) {
        if (jvm.stopped || (!jvm.nodes.isRunning() && !jvm.timedOut)) {
            return;
        }
        SuiteState suite = stateOf(name);
        Ending ending = Ending.failure(
                "The test JVM " + (jvm.timedOut ? JvmLoss.stoppedAt(context.timeLimit()) : JvmLoss.duringATest(cause)));
        if (jvm.nodes.abandon(ending)) {
            suite.lostATest = true;
        } else {
            suite.failedOutsideTests(name, ending);
        }
    }

    private void conclude(TestExecution execution, boolean startedAJvm, String failureOfBuild) {
        SuiteState suite = stateOf(execution.suite());
        boolean passed = execution.state() == State.PASSED;
        boolean failed = execution.hasFailed();
        if (failed && !suite.stopped && !suite.failedOutside && !suite.collector.hasFailure()) {
            suite.failedOutsideTests(
                    execution.suite(),
                    endingOf(
                            execution.failure().isEmpty()
                                    ? failureOfBuild
                                    : build.tool() + " has failed it: " + BuildTool.shortened(execution.failure())
                                            + "."));
        }
        boolean allHeard = true;
        for (RunnableTest test : suite.selected.values()) {
            if (suite.collector.hasResult(test)) {
                suite.done.add(test.name());
            } else if (passed && !suite.stopped) {
                suite.observer.drop(test.name());
            } else {
                allHeard = false;
            }
        }
        if (suite.collector.hasOverlap()) {
            suite.observer.note(LaunchTrait.PARALLEL);
        }
        boolean seen = (passed || failed) && (suite.observer.hasFollowed() || (passed && !startedAJvm));
        launches.put(
                execution.suite(),
                suite.observer.toLaunch(
                        execution, seen && allHeard && !suite.stopped && !suite.lostATest && !suite.failedOutside));
    }
}
