package dev.barbell.core.run;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.order.TestGroup;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans a run from what is known. It reads no file and starts no JVM.
 *
 * <p>The tests up to the last whose trace may be out of date run first, with probes, in JVMs that discover only their
 * classes. The rest run in another JVM on the project's own classes. Then the build runs what cannot be replayed.
 *
 * <p>An edit can make one test break another that the build runs later. So unless all tests have run in the build's
 * order on these very files, a run of all tests ends with that order. So does a long run of the affected tests in a
 * suite with {@link Polluters}.
 */
final class RunPlanner {
    /** Tests that take less than this together are not worth a JVM of their own. */
    private static final double SMALL_REST_SECONDS = 3;

    /** The share of a suite's time that may go to tests which are then repeated in the build's order. */
    private static final double HEAD_START = 0.1;

    /** Most first failures are in so many classes, and JUnit takes a moment to read each further one. */
    private static final int HEAD_CLASSES = 5;

    private final RankedRecording recording;
    private final SuiteRoutes suites;
    private final RunRequest request;
    private boolean needsBuildOrder;
    private final ModuleNames names;
    private final Function<TestKey, TestKey> recordedKeys;
    private final Map<TestKey, OmissionReason> omitted = new HashMap<>();
    private final IdentityHashMap<ObservedLaunch, Set<String>> rootsWithNewTests = new IdentityHashMap<>();

    private RunPlanner(
            RankedRecording recording, SuiteRoutes suites, ModuleNames names, String snapshot, RunRequest request) {
        needsBuildOrder =
                request.isOfAllTests() && !recording.buildFailures().snapshot().equals(snapshot);
        this.recording = recording;
        this.suites = suites;
        this.request = request;
        this.names = names;
        recordedKeys = names.keysAmong(recording.byKey().keySet());
    }

    /** {@code snapshot} is the id of today's files. */
    static RunPlan plan(
            RankedRecording recording, SuiteRoutes suites, ModuleNames names, String snapshot, RunRequest request) {
        return new RunPlanner(recording, suites, names, snapshot, request).plan();
    }

    /** Every test but those that are {@code done}, in the build's own order. */
    static RunPlan planRecording(SuiteRoutes suites, List<RecordedTest> done, BuildFailures failures) {
        RankedRecording recording = new RankedRecording(
                done.stream()
                        .map(test -> new KnownTest(
                                test.result(),
                                false,
                                true,
                                false,
                                false,
                                List.of(),
                                test.coverage().dependencies()))
                        .toList(),
                Strategy.ORIGINAL,
                Set.of(),
                Set.of(),
                Set.of(),
                failures);
        return new RunPlan(
                recording,
                suites,
                RunRequest.of(OrderRequest.USUAL),
                Function.identity(),
                done.stream().collect(Collectors.toMap(test -> test.test().key(), test -> OmissionReason.NOT_ASKED)),
                null,
                List.of(new Phase.AsBuilt(Set.of(), true, Phase.ALL, true)));
    }

    private RunPlan plan() {
        ShardPlan shards = omitTests();
        Map<TestKey, String> polluters = takeInPolluters();
        List<KnownTest> due = recording.tests().stream()
                .filter(test -> !omitted.containsKey(test.key()))
                .toList();
        // Only a run of the whole suite in its own order can show that a failure outside its tests has gone.
        Set<SuiteId> asBuilt =
                new HashSet<>(Sets.intersection(recording.buildFailures().suites(), suites.names()));
        suites.byBuild().keySet().stream()
                .filter(launch -> !launch.complete()
                        || !rootsWithNewTests(launch).isEmpty()
                        || due.stream().anyMatch(test -> isIn(test, launch)))
                .forEach(launch -> asBuilt.add(launch.suite()));
        List<Phase> phases = new ArrayList<>(replays(
                suites.replayable().stream()
                        .filter(suite -> !asBuilt.contains(suite.id()))
                        .toList(),
                due.stream()
                        .filter(test -> !asBuilt.contains(test.test().suite()))
                        .toList()));
        boolean mayHaveNewTests = suites.areUnknown()
                || suites.byBuild().keySet().stream()
                        .anyMatch(launch -> !rootsWithNewTests(launch).isEmpty());
        boolean probes = records() && (mayHaveNewTests || due.stream().anyMatch(KnownTest::needsProbes));
        List<KnownTest> headStart = headStart(due);
        if (request.isOfAllTests() && request.has(Flag.FAIL_FAST) && !headStart.isEmpty()) {
            phases.add(new Phase.AsBuilt(asBuilt, suites.areUnknown(), endOf(headStart), probes));
        }
        phases.add(new Phase.AsBuilt(asBuilt, suites.areUnknown(), Phase.ALL, probes));
        RunPlan plan = new RunPlan(recording, suites, request, recordedKeys, omitted, shards, phases);
        plan.takeIn(new FollowUpTests(Map.of(), polluters, Map.of()));
        return plan;
    }

    /**
     * Only a run shows which tests use what others leave changed, and those would then run twice. Where that could cost
     * far more than the polluters do, all of these join a single pass in the build's order. Returns the reasons by key.
     */
    private Map<TestKey, String> takeInPolluters() {
        Map<TestKey, String> reasons = new HashMap<>();
        if (!request.leavesOutUnaffected()
                || request.mayLeaveOut()
                || recording.strategy() != Strategy.AUTO
                || secondsOf(outdatedAmong(recording.tests())) < SMALL_REST_SECONDS) {
            return reasons;
        }
        for (List<KnownTest> suite : Multimaps.asMap(
                        Multimaps.index(recording.tests(), test -> test.test().suite()))
                .values()) {
            Map<TestKey, String> polluters = Polluters.among(suite);
            Map<TestKey, String> further = Maps.filterKeys(polluters, omitted::containsKey);
            double seconds = suite.stream()
                    .filter(test -> further.containsKey(test.key()))
                    .mapToDouble(test -> test.result().seconds() + test.result().setUpSeconds())
                    .sum();
            if (!polluters.isEmpty() && seconds < HEAD_START * secondsOf(outdatedAmong(suite))) {
                needsBuildOrder = true;
                reasons.putAll(further);
            }
        }
        omitted.keySet().removeAll(reasons.keySet());
        return reasons;
    }

    private List<KnownTest> outdatedAmong(List<KnownTest> tests) {
        return tests.stream()
                .filter(test -> test.outdated() && !omitted.containsKey(test.key()))
                .toList();
    }

    private boolean records() {
        return !request.has(Flag.NO_RECORD);
    }

    /** Returns how the shards are divided, if this is one. */
    private @Nullable ShardPlan omitTests() {
        List<List<KnownTest>> due = new ArrayList<>();
        for (List<KnownTest> group : recording.tests().stream()
                .collect(Collectors.groupingBy(test -> test.test().groupKey(), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            omissionOf(group).ifPresentOrElse(why -> omit(group, why), () -> due.add(group));
        }
        RunRequest.ShardRequest shard = request.shard();
        if (shard == null) {
            return null;
        }
        ShardPlan shards = Objects.requireNonNullElseGet(
                shard.plan(),
                () -> ShardPlan.balanced(
                        Lists.transform(due, group -> Lists.transform(group, KnownTest::result)),
                        shard.own().of()));
        due.stream()
                .filter(group ->
                        shards.shardOf(group.get(0).test()) != shard.own().number())
                .forEach(group -> omit(group, OmissionReason.OTHER_SHARD));
        return shards;
    }

    private Optional<OmissionReason> omissionOf(List<KnownTest> group) {

        BuildFailures failures = recording.buildFailures();
        boolean due = group.stream()
                .anyMatch(test -> test.affected()
                        || (request.has(Flag.REFRESH) && test.outdated())
                        || failures.tests().contains(test.key())
                        || failures.suites().contains(test.test().suite()));
        RunRequest.Filter filter = request.filter();
        if (filter != null
                && group.stream().map(KnownTest::key).noneMatch(filter.wanted())
                && !(due && filter.ofOthers().needsNoChange())) {
            return Optional.of(filter.ofOthers());
        }
        return request.leavesOutUnaffected() && !due ? Optional.of(OmissionReason.UNAFFECTED) : Optional.empty();
    }

    private void omit(List<KnownTest> group, OmissionReason why) {
        group.forEach(test -> omitted.put(test.key(), why));
    }

    private boolean isIn(KnownTest test, ObservedLaunch launch) {
        return test.test().suite().equals(launch.suite())
                || (names.mayBeIn(test.test().suite(), launch.suite())
                        && !launch.rootsOf(test.test()).isEmpty());
    }

    /** The classes that have changed, and those in which the build has run a test that the recording lacks. */
    private Set<String> rootsWithNewTests(ObservedLaunch launch) {
        return rootsWithNewTests.computeIfAbsent(launch, this::findRootsWithNewTests);
    }

    private Set<String> findRootsWithNewTests(ObservedLaunch launch) {
        Set<String> standIns = recording.tests().stream()
                .map(test -> test.test().group())
                .filter(Objects::nonNull)
                .map(TestMethod::standInFor)
                .collect(Collectors.toSet());
        Set<String> roots = new HashSet<>();
        launch.rootsByTest().forEach((name, ofTest) -> {
            KnownTest known = recording.byKey().get(recordedKeys.apply(new TestKey(launch.suite(), name)));
            Predicate<String> recordedIn = root -> known == null
                    ? standIns.contains(name)
                    : root.isEmpty() || known.roots().contains(ShortNames.topLevel(root));
            ofTest.stream()
                    .filter(root -> suites.narrowing().matchClass(root)
                            && (!recordedIn.test(root) || hasChanged(root) || hasChanged(TestMethod.classIn(name))))
                    .forEach(roots::add);
        });
        return roots;
    }

    private boolean hasChanged(String className) {
        return recording.changedClasses().contains(ShortNames.topLevel(className));
    }

    private Predicate<String> mayHaveNewTests(RunnableSuite suite) {
        ObservedLaunch launch = suite.launch();
        return launch == null
                ? name -> !recording.seenClasses().contains(name) || hasChanged(name)
                : rootsWithNewTests(launch)::contains;
    }

    private List<Phase> replays(List<RunnableSuite> replayed, List<KnownTest> due) {
        if (!needsBuildOrder || replayed.isEmpty()) {
            // A run of everything discovers every class, in case one has tests that the recording lacks.
            return ranked(
                    replayed,
                    due,
                    !request.leavesOutUnaffected() && request.filter() == null && request.shard() == null);
        }
        List<KnownTest> ahead = due;
        if (recording.strategy() == Strategy.ORIGINAL && !request.has(Flag.FAIL_FAST)) {
            ahead = List.of();
        } else if (recording.strategy() == Strategy.AUTO && secondsOf(due) >= SMALL_REST_SECONDS) {
            ahead = request.has(Flag.FAIL_FAST) ? upToLastOutdated(due) : headStart(due);
        }
        List<Phase> phases = new ArrayList<>(ranked(replayed, ahead, false));
        phases.add(new Phase.InBuildOrder(
                replayed,
                records() && due.subList(ahead.size(), due.size()).stream().anyMatch(KnownTest::needsProbes)));
        return phases;
    }

    /** The likeliest to fail of the outdated tests, as far as they are quick to run twice. */
    private static List<KnownTest> headStart(List<KnownTest> due) {
        List<KnownTest> outdated = upToLastOutdated(due);
        double left = Math.max(SMALL_REST_SECONDS, HEAD_START * secondsOf(due));
        int end = 0;
        for (; end < outdated.size() && outdated.get(end).result().seconds() <= left; end++) {
            left -= outdated.get(end).result().seconds();
        }
        return outdated.subList(0, end);
    }

    private static double secondsOf(List<KnownTest> tests) {
        return tests.stream().mapToDouble(test -> test.result().seconds()).sum();
    }

    private int endOf(List<KnownTest> tests) {
        return tests.isEmpty() ? 0 : recording.tests().indexOf(Iterables.getLast(tests)) + 1;
    }

    private List<Phase> ranked(List<RunnableSuite> replayed, List<KnownTest> due, boolean searchesAll) {
        List<KnownTest> first = first(due);
        List<KnownTest> head = head(first);
        boolean allInHead = searchesAll && head.size() == due.size() && !request.has(Flag.FAIL_FAST);
        return Stream.of(
                        phase(replayed, suite -> allInHead ? name -> true : mayHaveNewTests(suite), head, records()),
                        phase(replayed, suite -> name -> false, first.subList(head.size(), first.size()), records()),
                        phase(
                                replayed,
                                suite -> name -> searchesAll && !allInHead,
                                due.subList(first.size(), due.size()),
                                false))
                .filter(phase -> !phase.suites().isEmpty())
                .map(Phase.class::cast)
                .toList();
    }

    private Phase.Ranked phase(
            List<RunnableSuite> replayed,
            Function<RunnableSuite, Predicate<String>> alsoIn,
            List<KnownTest> tests,
            boolean probes) {
        return new Phase.Ranked(
                replayed.stream()
                        .map(suite -> suite.narrowed(
                                alsoIn.apply(suite),
                                tests.stream()
                                        .filter(test -> mayBeIn(test, suite))
                                        .toList()))
                        .filter(suite -> !suite.classes().isEmpty())
                        .toList(),
                endOf(tests),
                probes);
    }

    private boolean mayBeIn(KnownTest test, RunnableSuite suite) {
        return names.mayBeIn(test.test().suite(), suite.id()) || suite.launch() == null;
    }

    private static List<KnownTest> upToLastOutdated(List<KnownTest> due) {
        int end = due.size();
        while (end > 0 && !due.get(end - 1).needsProbes()) {
            end--;
        }
        return due.subList(0, end);
    }

    private List<KnownTest> first(List<KnownTest> due) {
        List<KnownTest> first = upToLastOutdated(due);
        boolean smallRest = secondsOf(due.subList(first.size(), due.size())) < SMALL_REST_SECONDS;
        return !first.isEmpty() && smallRest && !request.has(Flag.FAIL_FAST) ? due : first;
    }

    /**
     * Those that get a JVM to themselves because someone waits for a failure among them. No costly set-up is paid
     * twice.
     */
    private List<KnownTest> head(List<KnownTest> first) {
        List<String> classes = first.stream()
                .map(test -> ShortNames.topLevel(test.test().className()))
                .toList();
        List<String> distinct = classes.stream().distinct().toList();
        // A watched run has a spare JVM for them.
        if (request.has(Flag.WATCHED)
                ? distinct.size() <= 2 * HEAD_CLASSES
                : !request.has(Flag.FAIL_FAST) || distinct.size() <= 4 * HEAD_CLASSES) {
            return first;
        }
        List<KnownTest> head = first.subList(0, classes.indexOf(distinct.get(HEAD_CLASSES)));
        return head.stream().anyMatch(test -> test.result().setUpSeconds() >= TestGroup.COSTLY_SET_UP) ? first : head;
    }
}
