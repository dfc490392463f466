package dev.barbell.core.run;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Table;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestJvmClient;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.SuiteId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs tests in a plan's order, across classes and suites. Each worker keeps one JVM for each suite. */
final class JvmPool implements AutoCloseable {
    /** Tests that a framework is asked for at once. */
    private record Batch(RunnableSuite suite, TestJvmClient runner, RunnableGroup group, int place) {}

    /** A class that the framework is given. */
    private record SuiteClass(SuiteId suite, String name) {}

    private final RunPlan plan;
    private final RunLog log;
    private final StopPolicy stop;
    private final RunContext context;
    private final PhaseResults results;
    private final Queue<TestJvmClient> runners = new ConcurrentLinkedQueue<>();

    /** By the JVM that has discovered a suite, which is the first worker's, and the worker's number. */
    private final Table<TestJvmClient, Integer, TestJvmClient> furtherRunners = HashBasedTable.create();

    private int workers = 1;
    private final Map<SuiteId, String> mismatches = new LinkedHashMap<>();

    JvmPool(RunPlan plan, RunLog log, StopPolicy stop, RunContext context, PhaseResults results) {
        this.plan = plan;
        this.log = log;
        this.stop = stop;
        this.context = context;
        this.results = results;
    }

    /** Runs the new tests, and then in their order those whose place is before {@code end}. */
    void runRanked(List<RunnableSuite> suites, int end) throws IOException, InterruptedException {
        List<Batch> due = withoutRepeatedSetUps(groupsOf(suites).stream()
                .filter(batch -> !log.hasRun(batch.group()) && batch.place() < end)
                .sorted(Comparator.comparingInt(Batch::place))
                .toList());
        boolean mayBalance =
                plan.recording().strategy() == Strategy.AUTO && !plan.request().mayStopEarly();
        run(
                mayBalance && workersFor(due) > 1 ? balanced(due) : due,
                (last, next) -> plan.joins(
                        Iterables.getLast(last.tests()).test(),
                        next.tests().get(0).test()));
    }

    /** A class that must be set up only once, as it is in the build, runs whole at the place of its first test. */
    private List<Batch> withoutRepeatedSetUps(List<Batch> ranked) {
        Set<SuiteClass> setUpOnce = ranked.stream()
                .filter(batch -> plan.hasAlteringSetUp(batch.group()))
                .map(JvmPool::classOf)
                .collect(Collectors.toSet());
        ListMultimap<SuiteClass, Batch> byClass = Multimaps.index(ranked, JvmPool::classOf);
        Set<SuiteClass> placed = new HashSet<>();
        List<Batch> batches = new ArrayList<>();
        for (Batch batch : ranked) {
            if (!setUpOnce.contains(classOf(batch))) {
                batches.add(batch);
            } else if (placed.add(classOf(batch))) {
                batches.addAll(joined(byClass.get(classOf(batch)), (last, next) -> true));
            }
        }
        return batches;
    }

    private static SuiteClass classOf(Batch batch) {
        return new SuiteClass(batch.suite().id(), rootOf(batch.group()));
    }

    /**
     * After the tests that are likely to fail come whole classes, the longest first. The ranking has the slowest last,
     * where one worker would be left alone with them.
     */
    private List<Batch> balanced(List<Batch> ranked) {
        Map<Boolean, List<Batch>> isLikely = ranked.stream()
                .collect(Collectors.partitioningBy(batch -> plan.keysOf(batch.group()).stream()
                        .anyMatch(
                                key -> plan.known(key).map(KnownTest::affected).orElse(true))));
        Stream<Batch> others =
                Multimaps.index(isLikely.getOrDefault(false, List.of()), JvmPool::classOf).asMap().values().stream()
                        .sorted(Comparator.comparingLong(ofClass -> -ofClass.stream()
                                .mapToLong(batch -> plan.expectedNanos(batch.group()))
                                .sum()))
                        .flatMap(ofClass -> ofClass.stream()
                                .sorted(Comparator.comparingInt(batch ->
                                        batch.group().tests().get(0).test().position())));
        return Stream.concat(isLikely.getOrDefault(true, List.of()).stream(), others)
                .toList();
    }

    private int workersFor(List<Batch> due) {
        int classes = (int)
                due.stream().map(batch -> rootOf(batch.group())).distinct().count();
        int wanted = plan.jobs()
                .orElse(due.stream()
                        .mapToInt(batch -> batch.suite().forks())
                        .min()
                        .orElse(1));
        return Math.max(1, Math.min(wanted, classes));
    }

    /** Tests that have run are repeated, unless the run has failed anyway. */
    void runInBuildOrder(List<RunnableSuite> suites) throws IOException, InterruptedException {
        List<Batch> due = new ArrayList<>(groupsOf(suites).stream()
                .filter(batch -> !log.hasFailure() || !log.hasRun(batch.group()))
                .toList());
        Map<SuiteClass, Integer> places = new HashMap<>();
        suites.forEach(suite ->
                suite.classes().forEach(root -> places.put(new SuiteClass(suite.id(), root), places.size())));
        // Without a build, the order is the one in which the runner has found them.
        due.sort(Comparator.comparingInt(
                batch -> batch.suite().launch() == null ? 0 : places.getOrDefault(classOf(batch), 0)));
        run(due, (last, next) -> rootOf(last).equals(rootOf(next)));
        if (workers == 1) {
            log.ranInBuildOrder(due.stream()
                    .flatMap(batch -> plan.keysOf(batch.group()).stream())
                    .toList());
        }
    }

    private static String rootOf(RunnableGroup group) {
        return Iterables.getFirst(group.tests().get(0).roots(), "");
    }

    /** The suites that it could not replay, each with the reason as a clause. */
    Map<SuiteId, String> mismatches() {
        return mismatches;
    }

    /** Those that are due. */
    private List<Batch> groupsOf(List<RunnableSuite> suites) throws IOException, InterruptedException {
        context.host().progress().stage("Finding tests", Progress.UNKNOWN);
        List<Batch> groups = new ArrayList<>();
        for (RunnableSuite suite : suites) {
            groups.addAll(groupsOf(suite));
        }
        return groups;
    }

    private List<Batch> groupsOf(RunnableSuite suite) throws IOException, InterruptedException {
        TestJvmClient runner = new TestJvmClient(suite.tests(), suite.classes(), context, results);
        runners.add(runner);
        List<RunnableTest> found = discover(suite, runner);
        RunnableSuite whole = plan.suites().whole(suite);
        if (!whole.classes().equals(suite.classes()) && found.stream().anyMatch(plan::isInAnotherRoot)) {
            // Its result is to be of all the classes that have it.
            runner.close();
            return groupsOf(whole);
        }
        return RunnableGroup.allIn(found).stream()
                .filter(log::discovered)
                .map(group -> new Batch(suite, runner, group, plan.placeOf(group)))
                .toList();
    }

    private void run(List<Batch> due, BiPredicate<RunnableGroup, RunnableGroup> joins)
            throws IOException, InterruptedException {
        List<RunnableTest> tests =
                due.stream().flatMap(batch -> batch.group().tests().stream()).toList();
        context.host().progress().stage("Running tests", (int)
                tests.stream().filter(test -> !log.ran(plan.keyOf(test.test()))).count());
        context.listener().planned(tests.stream().map(RunnableTest::planned).toList());
        workers = workersFor(due);
        new Workers<>(joined(due, joins), JvmPool::classesOf).run(workers, this::run);
        for (TestJvmClient runner : runners) {
            runner.finish();
        }
    }

    private static Set<String> classesOf(Batch batch) {
        return batch.group().tests().stream()
                .map(test -> ShortNames.topLevel(test.className()))
                .collect(Collectors.toSet());
    }

    private List<RunnableTest> discover(RunnableSuite suite, TestJvmClient runner)
            throws IOException, InterruptedException {
        List<RunnableTest> found;
        Optional<String> mismatch;
        try {
            found = runner.discover();
            mismatch = DiscoveryCheck.mismatch(suite, found, plan.suites().redeclared());
        } catch (TestJvmClient.NoDiscoveryException e) {
            if (suite.launch() == null) {
                throw e.toInputException();
            }
            found = List.of();
            mismatch = Optional.of("a replay of its JVM did not get as far as the tests");
        }
        if (mismatch.isPresent()) {
            mismatches.put(suite.id(), mismatch.get());
            runner.close();
            return List.of();
        }
        log.searched(suite.classes());
        return DiscoveryCheck.admitted(suite, found).stream()
                .filter(plan.suites()::admit)
                .toList();
    }

    private static List<Batch> joined(List<Batch> groups, BiPredicate<RunnableGroup, RunnableGroup> joins) {
        List<Batch> batches = new ArrayList<>();
        for (Batch next : groups) {
            Batch last = Iterables.getLast(batches, null);
            List<RunnableTest> tests = next.group().tests();
            if (last != null && last.runner().equals(next.runner()) && joins.test(last.group(), next.group())) {
                last.group().tests().addAll(tests);
            } else {
                batches.add(new Batch(
                        next.suite(), next.runner(), new RunnableGroup(new ArrayList<>(tests)), next.place()));
            }
        }
        return batches;
    }

    private boolean mayStart(Batch batch) {
        synchronized (results) {
            Optional<OmissionReason> against = stop.against(plan.expectedNanos(batch.group()));
            against.filter(OmissionReason.BUDGET::equals).ifPresent(why -> log.omit(batch.group(), why));
            if (against.isEmpty()) {
                stop.testsStart();
            }
            return against.isEmpty();
        }
    }

    private synchronized TestJvmClient runnerOf(Batch batch, int worker) {
        return worker == 0
                ? batch.runner()
                : furtherRunners.row(batch.runner()).computeIfAbsent(worker, number -> {
                    TestJvmClient runner = new TestJvmClient(
                            batch.suite().tests(), batch.suite().classes(), context, results);
                    runners.add(runner);
                    return runner;
                });
    }

    private void run(Batch batch, int worker) throws IOException, InterruptedException {
        if (!mayStart(batch)) {
            return;
        }
        List<RunnableTest> tests = batch.group().tests();
        if (batch.suite().tests().reuseForks()) {
            runnerOf(batch, worker).run(tests);
            return;
        }
        runnerOf(batch, worker).close();
        List<String> roots =
                tests.stream().flatMap(test -> test.roots().stream()).distinct().toList();
        try (TestJvmClient isolated = new TestJvmClient(batch.suite().tests(), roots, context, results)) {
            isolated.run(tests);
            isolated.finish();
        }
    }

    @Override
    public void close() {
        runners.forEach(TestJvmClient::close);
    }
}
