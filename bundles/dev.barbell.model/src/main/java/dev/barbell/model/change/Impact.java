package dev.barbell.model.change;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What has changed since each test was recorded, and how that bears on it. This is the one meaning of "changed". */
public final class Impact {
    private static final String OLDER = "recorded by an older Barbell, without its inputs";

    private record Version(String code, @Nullable String snapshot) {}

    private final Exercises exercises;
    private final Sources sources;
    private final Map<String, Changes> changesBySnapshot = new HashMap<>();
    private final Map<TestKey, Exposure> exposures = new HashMap<>();
    private final Map<String, FileChange> files = new TreeMap<>();
    private final Set<String> changedClasses = new HashSet<>();
    private final Set<String> changedNames = new TreeSet<>();
    private final Map<TestKey, RecordedTest> passedBefore = new LinkedHashMap<>();
    private boolean hasOlderTests;
    private boolean hasMovedLines;

    public Impact(Exercises exercises, Sources sources) {
        this.exercises = exercises;
        this.sources = sources;
        Recording recording = exercises.recording();
        List<ExposureDraft> drafts = link(recording.tests(), true);
        findEarlierPasses(drafts);
        for (ExposureDraft draft : drafts) {
            TestKey key = draft.test().key();
            Exposure exposure = passedBefore.containsKey(key) ? Exposure.PASSED_BEFORE : draft.toModel();
            changedNames.addAll(exposure.affected() ? draft.changedNames() : Set.of());
            hasOlderTests |= exposure.because().contains(OLDER);
            exposures.put(
                    key, sources.alwaysRuns(draft.test()) ? exposure.alsoBecause("always-run names it") : exposure);
        }
        // The tests may all have moved on, while the run's program is still what the views show.
        recording.snapshot().map(this::changesSince).ifPresent(this::note);
    }

    private Changes changesSince(Snapshot snapshot) {
        return changesBySnapshot.computeIfAbsent(snapshot.id(), id -> sources.changesSince(snapshot));
    }

    private void note(Changes changes) {
        hasMovedLines |= changes.files().stream().anyMatch(file -> file.role().isJava());
        changes.files().stream().filter(FileChange::matters).forEach(file -> {
            files.putIfAbsent(file.path(), file);
            changedClasses.addAll(file.classNames());
        });
        changedClasses.addAll(changes.otherClasses());
    }

    /** Only with {@code current} do the changes count as the recording's. */
    private List<ExposureDraft> link(List<RecordedTest> tests, boolean current) {
        Suspects suspects = new Suspects();
        Map<Version, List<ExposureDraft>> byVersion = tests.stream()
                .filter(test -> !test.test().isProgram())
                .map(test -> new ExposureDraft(test, exercises))
                .collect(Collectors.groupingBy(
                        draft -> new Version(
                                draft.recorded().footprint().codeVersion(),
                                draft.recorded().footprint().snapshot()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byVersion.forEach((version, drafts) -> {
            Snapshot snapshot = version.snapshot() == null
                    ? null
                    : exercises.recording().snapshots().get(version.snapshot());
            Changes changes = snapshot == null ? Changes.NONE : changesSince(snapshot);
            if (snapshot == null || (snapshot.outputs() == null && changes.compiled())) {
                drafts.forEach(draft -> draft.link(OLDER, OLDER, "", List.of()));
            }
            Set<String> heirs = new HashSet<>();
            if (snapshot != null) {
                Linker linker = new Linker(sources, snapshot, changes, suspects, drafts, exercises);
                changes.files().forEach(linker::link);
                changes.otherClasses().forEach(linker::linkClass);
                heirs.addAll(linker.testClassesReached());
                drafts.forEach(new InputLinker(sources, changes, suspects)::link);
            }
            if (current) {
                note(changes);
                changedClasses.addAll(heirs);
            }
        });
        return byVersion.values().stream().flatMap(List::stream).toList();
    }

    private void findEarlierPasses(List<ExposureDraft> drafts) {
        Map<TestKey, ExposureDraft> byKey =
                Maps.uniqueIndex(drafts, draft -> draft.test().key());
        List<RecordedTest> candidates = Lists.reverse(exercises.recording().earlierPasses()).stream()
                .filter(pass -> mayStandFor(pass, byKey.get(pass.test().key())))
                .toList();
        for (ExposureDraft pass : link(candidates, false)) {
            ExposureDraft last = byKey.get(pass.test().key());
            if (!pass.isAffected()) {
                passedBefore.putIfAbsent(
                        pass.test().key(),
                        last == null
                                ? pass.recorded()
                                : new RecordedTest(
                                        last.recorded().result(),
                                        pass.recorded().footprint()));
            }
        }
    }

    /** The tests after it have last run with what its last run left behind. */
    private static boolean mayStandFor(RecordedTest pass, @Nullable ExposureDraft last) {
        Set<Input> left = pass.footprint().leftChanged();
        return last == null
                ? left.isEmpty()
                : last.isAffected()
                        && last.recorded().isKnownToPass()
                        && left.equals(last.recorded().footprint().leftChanged());
    }

    public Exposure on(TestMethod test) {
        return on(test.key());
    }

    public Exposure on(TestKey testKey) {
        return exposures.getOrDefault(testKey, Exposure.NONE);
    }

    /** The files that differ, in more than comments and layout, from those that were recorded. */
    public List<FileChange> files() {
        return List.copyOf(files.values());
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
