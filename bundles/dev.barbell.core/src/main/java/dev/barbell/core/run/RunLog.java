package dev.barbell.core.run;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has happened in a run so far. Tests go by their keys in the recording. */
final class RunLog {
    /** How far a result can be trusted to be the build's. */
    enum Standing {
        /** It comes from a replay, or from a run that left out or moved tests. */
        SHORTCUT,
        /** Two replays in different orders have disagreed on it. */
        DISPUTED,
        /** It comes from the build's own run. */
        AS_BUILT,
        /** It has been checked in such a run without probes. */
        CONFIRMED
    }

    record Entry(ObservedTest run, Standing standing, boolean probed) {
        boolean isTheBuilds() {
            return standing == Standing.AS_BUILT || standing == Standing.CONFIRMED;
        }
    }

    private final RunPlan plan;
    private final Map<TestKey, Entry> entries = new LinkedHashMap<>();
    private final Map<SuiteId, Entry> outsideTests = new LinkedHashMap<>();
    private final Set<TestKey> failed = new HashSet<>();
    private final Set<TestKey> found = new LinkedHashSet<>();
    private final Map<TestKey, OmissionReason> omitted = new HashMap<>();

    /** The stand-ins that have run, each with the keys of the tests that its class had made before. */
    private final Map<TestKey, List<TestKey>> standIns = new HashMap<>();

    private final Set<TestKey> groupsRun = new HashSet<>();
    private final Set<String> searchedClasses = new HashSet<>();
    private final Set<Path> written = new HashSet<>();
    /** For each pass in the build's order, the keys of its tests. */
    private final List<Set<TestKey>> passesInBuildOrder = new ArrayList<>();

    private @Nullable FollowUpTests followUp;
    private BuildFailures buildFailures;

    RunLog(RunPlan plan) {
        this.plan = plan;

        buildFailures = plan.recording().buildFailures();
    }

    /** Notes tests that have been discovered, and returns whether they are due and have not run yet. */
    boolean discovered(RunnableGroup group) {
        for (RunnableTest test : group.tests()) {
            searchedClasses.add(ShortNames.topLevel(test.className()));
            searchedClasses.addAll(test.topLevelRoots());
            plan.noteRoots(test);
            if (test.isStandIn()) {
                standIns.put(test.test().groupKey(), plan.keysOf(test));
            }
        }
        List<TestKey> keys = plan.keysOf(group);
        found.addAll(keys);
        Optional<OmissionReason> why = plan.omissionOf(group);
        why.ifPresent(omission -> omit(group, omission));
        return why.isEmpty();
    }

    /** Notes classes that have been searched for tests, whether or not they had any. */
    void searched(Collection<String> classes) {
        classes.forEach(name -> searchedClasses.add(ShortNames.topLevel(name)));
    }

    boolean hasRun(RunnableGroup group) {
        return group.tests().stream()
                .allMatch(test ->
                        test.isStandIn() ? groupsRun.contains(test.test().groupKey()) : ran(plan.keyOf(test.test())));
    }

    /** Those of these tests that have failed did so in the build's order, so passing alone will not clear them. */
    void failedInBuildOrder(Set<TestKey> keys) {
        Sets.intersection(failed, keys).forEach(key -> buildFailures = buildFailures.withTest(key, true));
    }

    /** These tests were asked for together, in the build's order. */
    void ranInBuildOrder(Collection<TestKey> keys) {
        passesInBuildOrder.add(keys.stream().filter(this::ran).collect(Collectors.toSet()));
    }

    /** For the end of the planned tests. A suite with a leak stays due whole until it has run in the build's order. */
    FollowUpTests planFollowUp(Path root, Project project) {
        if (followUp == null) {
            boolean isPartial =
                    !plan.request().isOfAllTests() && !plan.recording().tests().isEmpty();
            followUp = isPartial
                    ? FollowUpTests.of(
                            plan,
                            entries.values().stream()
                                    .filter(entry -> !entry.isTheBuilds())
                                    .toList(),
                            gone(),
                            keys -> passesInBuildOrder.stream().anyMatch(pass -> pass.containsAll(keys)),
                            root,
                            project)
                    : FollowUpTests.NONE;
            followUp.leaks().keySet().forEach(suite -> buildFailures = buildFailures.withSuite(suite, true));
        }
        return followUp;
    }

    /** Empty until it has been planned. */
    FollowUpTests followUp() {
        return followUp == null ? FollowUpTests.NONE : followUp;
    }

    /** For a run that ends before its follow-up. Victims that have passed stay due, in the build's order. */
    void putOffFollowUp() {
        Sets.difference(followUp().victims().keySet(), failed)
                .forEach(key -> buildFailures = buildFailures.withTest(key, true));
    }

    void wrote(Path file) {
        written.add(file);
    }

    /** The project's files that tests have written. */
    Set<Path> written() {
        return Collections.unmodifiableSet(written);
    }

    void omit(RunnableGroup group, OmissionReason why) {
        plan.keysOf(group).forEach(key -> omitted.put(key, why));
    }

    /** Returns whether this is the test's first result. */
    boolean add(Entry entry) {
        TestMethod test = entry.run().result().test();
        TestKey key = plan.keyOf(test);
        found.add(key);
        groupsRun.add(test.groupKey());
        if (entry.run().failed()) {
            failed.add(key);
        } else {
            failed.remove(key);
        }
        // No order makes a test fail that is not run at all.
        if (entry.isTheBuilds() || entry.run().result().outcome() == Outcome.SKIPPED) {
            buildFailures = buildFailures.withTest(key, entry.run().failed());
        }
        return entries.put(key, entry) == null;
    }

    void failedOutsideTests(SuiteId suite, Entry entry) {
        outsideTests.merge(suite, entry, (first, later) -> later.standing() == Standing.CONFIRMED ? later : first);
        buildFailures = buildFailures.withSuite(suite, true);
    }

    /** The suite has run whole as the build runs it, and nothing has failed outside its tests. */
    void passedOutsideTests(SuiteId suite) {
        outsideTests.remove(suite);
        buildFailures = buildFailures.withSuite(suite, false);
    }

    Map<TestKey, Entry> entries() {
        return Collections.unmodifiableMap(entries);
    }

    /** By their suites. */
    Map<SuiteId, Entry> failuresOutsideTests() {
        return Collections.unmodifiableMap(outsideTests);
    }

    /** In the order in which they ran, and then the failures outside any test. */
    List<ObservedTest> runs() {
        return Stream.concat(entries.values().stream(), outsideTests.values().stream())
                .map(Entry::run)
                .toList();
    }

    boolean hasFailure() {
        return !failed.isEmpty() || !outsideTests.isEmpty();
    }

    BuildFailures buildFailures() {
        return buildFailures;
    }

    /** Whether this run has discovered it, be it due or not. */
    boolean found(TestKey key) {
        return found.contains(key);
    }

    boolean ran(TestKey key) {
        return entries.containsKey(key);
    }

    /** Those of the recording and those found since, without what is gone. */
    List<TestKey> allKeys() {
        Set<TestKey> gone = gone();
        return Stream.concat(plan.recording().tests().stream().map(KnownTest::key), found.stream())
                .distinct()
                .filter(key -> !gone.contains(key))
                .toList();
    }

    /** The recorded tests that an edit has removed. One that the patterns merely leave out is not gone. */
    Set<TestKey> gone() {
        Set<TestKey> gone = new HashSet<>();
        standIns.forEach((group, keys) -> {
            if (groupsRun.contains(group)) {
                keys.stream().filter(key -> !ran(key)).forEach(gone::add);
            }
        });
        RankedRecording recording = plan.recording();
        for (KnownTest known : recording.tests()) {
            TestMethod test = known.test();
            String top = ShortNames.topLevel(test.className());
            boolean edited = recording.changedClasses().contains(top)
                    || recording.changedClasses().contains(ShortNames.topLevel(test.declaringClass()));
            // Its name is from a file that no change names, such as a feature.
            boolean regrouped = test.group() != null && groupsRun.contains(test.groupKey());
            // An empty suite has a stand-in, which an edit of another class can replace with tests.
            boolean mayBeGone = edited || regrouped || test.isStandIn();
            boolean searched = searchedClasses.contains(top)
                    && plan.suites().narrowing().matchMethod(test.className(), test.methodName());
            if (!found.contains(known.key()) && (recording.deletedClasses().contains(top) || (mayBeGone && searched))) {
                gone.add(known.key());
            }
        }
        return gone;
    }

    /** Nothing for a test that ran. {@code stopped} is why the run has ended early, if it has. */
    Optional<OmissionReason> omissionOf(TestKey key, Optional<OmissionReason> stopped) {
        if (ran(key)) {
            return Optional.empty();
        }
        return Optional.ofNullable(omitted.get(key))
                .or(() -> plan.omissionOf(key))
                .or(() -> stopped)
                .or(() -> Optional.of(OmissionReason.NOT_FOUND));
    }

    List<OmittedTests.Part> leftOut(Optional<OmissionReason> stopped) {
        ListMultimap<OmissionReason, TestKey> byCause =
                MultimapBuilder.enumKeys(OmissionReason.class).arrayListValues().build();
        allKeys().forEach(key -> omissionOf(key, stopped).ifPresent(why -> byCause.put(why, key)));
        return byCause.keySet().stream()
                .map(why -> new OmittedTests.Part(
                        why,
                        byCause.get(why).size(),
                        byCause.get(why).stream()
                                .flatMap(key -> plan.known(key).stream())
                                .mapToDouble(test -> test.result().seconds())
                                .sum()))
                .toList();
    }
}
