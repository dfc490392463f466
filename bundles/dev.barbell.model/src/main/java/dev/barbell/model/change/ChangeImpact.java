package dev.barbell.model.change;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has changed since each test was recorded, and how that bears on it. This is the one meaning of "changed". */
public final class ChangeImpact {
    private static final String OLDER = "recorded by an older Barbell, without its inputs";

    private record Version(String code, @Nullable String snapshot) {}

    private final ExecutedCodeCache executedCodeCache;
    private final CurrentSources sources;
    private final Map<String, Changes> changesBySnapshot = new HashMap<>();
    private final Map<TestKey, TestImpact> testImpacts = new HashMap<>();
    private final Map<String, FileChange> files = new TreeMap<>();
    private final Set<String> changedClasses = new HashSet<>();
    private final SetMultimap<String, String> changedClassesByFile = HashMultimap.create();
    private final Set<String> changedNames = new TreeSet<>();
    private final Map<TestKey, RecordedTest> passedBefore = new LinkedHashMap<>();
    private final Set<TestKey> failedOnTodaysFiles = new HashSet<>();
    private boolean hasOlderTests;
    private boolean hasMovedLines;

    public ChangeImpact(ExecutedCodeCache executedCodeCache, CurrentSources sources) {
        this.executedCodeCache = executedCodeCache;
        this.sources = sources;
        Recording recording = executedCodeCache.recording();
        List<TestImpactBuilder> drafts = link(recording.tests(), true);
        findEarlierPasses(drafts);
        for (TestImpactBuilder impact : drafts) {
            TestKey key = impact.test().key();
            TestImpact testImpact = passedBefore.containsKey(key) ? TestImpact.PASSED_BEFORE : impact.toModel();
            if (failedOnTodaysFiles(impact.recorded())) {
                failedOnTodaysFiles.add(key);
            } else if (testImpact.affected() && sources.selects(key)) {
                changedNames.addAll(impact.changedNames());
            }
            hasOlderTests |= testImpact.because().contains(OLDER);
            testImpacts.put(
                    key,
                    sources.alwaysRuns(impact.test()) ? testImpact.alsoBecause("always-run names it") : testImpact);
        }
        // The tests may all have moved on, while the run's program is still what the views show.
        recording.snapshot().map(this::changesSince).ifPresent(this::note);
    }

    private Changes changesSince(Snapshot snapshot) {
        return changesBySnapshot.computeIfAbsent(snapshot.id(), id -> sources.changesSince(snapshot));
    }

    /** It runs again in any case, but the recording lacks nothing that another run would give. */
    private boolean failedOnTodaysFiles(RecordedTest test) {
        TestCoverage failedRun = test.failedRun();
        Snapshot snapshot = failedRun == null || failedRun.snapshot() == null
                ? null
                : executedCodeCache.recording().snapshots().get(failedRun.snapshot());
        return snapshot != null && changesSince(snapshot).files().isEmpty();
    }

    private void note(Changes changes) {
        hasMovedLines |= changes.files().stream().anyMatch(file -> file.role().isJava());
        changes.files().stream().filter(FileChange::matters).forEach(file -> files.putIfAbsent(file.path(), file));
        noteClasses(changes);
    }

    private void noteClasses(Changes changes) {
        changes.files().stream().filter(FileChange::matters).forEach(file -> {
            changedClasses.addAll(file.classNames());
            changedClassesByFile.putAll(file.path(), file.classNames());
        });
        changedClasses.addAll(changes.otherClasses());
    }

    /** Only with {@code current} do the changes count as the recording's. */
    private List<TestImpactBuilder> link(List<RecordedTest> tests, boolean current) {
        SuspectLocations suspects = new SuspectLocations();
        Map<Version, List<TestImpactBuilder>> byVersion = tests.stream()
                .filter(test -> !test.test().isProgram())
                .map(test -> new TestImpactBuilder(test, executedCodeCache))
                .collect(Collectors.groupingBy(
                        impact -> new Version(
                                impact.recorded().coverage().codeVersion(),
                                impact.recorded().coverage().snapshot()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byVersion.forEach((version, drafts) -> {
            Snapshot snapshot = version.snapshot() == null
                    ? null
                    : executedCodeCache.recording().snapshots().get(version.snapshot());
            Changes changes = snapshot == null ? Changes.NONE : changesSince(snapshot);
            if (snapshot == null || (snapshot.outputs() == null && changes.compiled())) {
                drafts.forEach(impact -> impact.link(OLDER, OLDER, "", List.of()));
            }
            Set<String> heirs = new HashSet<>();
            if (snapshot != null) {
                ChangeLinker linker = new ChangeLinker(sources, snapshot, changes, suspects, drafts, executedCodeCache);
                changes.files().forEach(linker::link);
                changes.otherClasses().forEach(linker::linkClass);
                heirs.addAll(linker.testClassesReached());
                drafts.forEach(new InputLinker(sources, changes, suspects)::link);
            }
            if (current) {
                if (drafts.stream()
                        .map(TestImpactBuilder::recorded)
                        .allMatch(test -> failedOnTodaysFiles(test)
                                || !sources.selects(test.test().key()))) {
                    noteClasses(changes);
                } else {
                    note(changes);
                }
                changedClasses.addAll(heirs);
            }
        });
        return byVersion.values().stream().flatMap(List::stream).toList();
    }

    private void findEarlierPasses(List<TestImpactBuilder> drafts) {
        Map<TestKey, TestImpactBuilder> byKey =
                Maps.uniqueIndex(drafts, impact -> impact.test().key());
        List<RecordedTest> candidates = Lists.reverse(
                        executedCodeCache.recording().earlierPasses())
                .stream()
                .filter(pass -> mayStandFor(pass, byKey.get(pass.test().key())))
                .toList();
        for (TestImpactBuilder pass : link(candidates, false)) {
            TestImpactBuilder last = byKey.get(pass.test().key());
            if (!pass.isAffected()) {
                passedBefore.putIfAbsent(
                        pass.test().key(),
                        last == null
                                ? pass.recorded()
                                : new RecordedTest(
                                        last.recorded().result(),
                                        pass.recorded().coverage()));
            }
        }
    }

    /** The tests after it have last run with what its last run left behind. */
    private static boolean mayStandFor(RecordedTest pass, @Nullable TestImpactBuilder last) {
        Set<TestInput> left = pass.coverage().leftChanged();
        return last == null
                ? left.isEmpty()
                : last.isAffected()
                        && last.recorded().isKnownToPass()
                        && left.equals(last.recorded().coverage().leftChanged());
    }

    public TestImpact on(TestMethod test) {
        return on(test.key());
    }

    public TestImpact on(TestKey testKey) {
        return testImpacts.getOrDefault(testKey, TestImpact.NONE);
    }

    /** Those of a test's runs that it would repeat today. A program that was run by hand has none after any edit. */
    public List<TestCoverage> runsThatHold(RecordedTest test) {
        TestImpact impact = on(test.test());
        boolean holds = test.test().isProgram()
                ? !isStale()
                        && test.coverage()
                                .codeVersion()
                                .equals(executedCodeCache.recording().run().codeVersion())
                : !(impact.affected() && impact.outdated());
        return holds
                ? List.of(test.coverage())
                : failedOnTodaysFiles.contains(test.test().key())
                        ? Stream.ofNullable(test.failedRun()).toList()
                        : List.of();
    }

    /** The files that differ, in more than comments and layout, from those that were recorded. */
    public List<FileChange> files() {
        return List.copyOf(files.values());
    }

    /** The top-level classes of the changed files with such paths, also in a module that the build has dropped. */
    public Set<String> changedClassesIn(Predicate<String> paths) {
        return Set.copyOf(
                Multimaps.filterKeys(changedClassesByFile, paths::test).values());
    }

    /** Short names of the changed files and other inputs that affect a test. */
    public List<String> changedInputs() {
        return List.copyOf(changedNames);
    }

    /** Whether what the recording says of some test or some code may no longer be true. */
    public boolean isStale() {
        return hasOlderTests || !files.isEmpty() || !changedNames.isEmpty();
    }

    /** Whether a Java file differs at all, so that recorded code may be on other lines now. */
    public boolean hasMovedLines() {
        return hasMovedLines;
    }

    /** Whether some tests were stored in a format that kept too little to compare with. */
    public boolean hasOlderTests() {
        return hasOlderTests;
    }

    /** The top-level classes that have changed, old and new, and the test classes that may inherit from one. */
    public Set<String> changedClasses() {
        return Collections.unmodifiableSet(changedClasses);
    }

    /** The records of earlier runs on today's inputs, for the tests whose last run was on others or that were gone. */
    public List<RecordedTest> passedBefore() {
        return List.copyOf(passedBefore.values());
    }
}
