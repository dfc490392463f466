package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What has changed since each test was recorded, and how that bears on it. */
public final class Impact {
    private record Version(String code, @Nullable String snapshot) {}

    private final Map<String, Exposure> exposures = new HashMap<>();
    private final Map<String, FileChange> files = new TreeMap<>();
    private boolean hasOlderTests;

    public Impact(Exercises exercises, Sources sources) {
        Recording recording = exercises.recording();
        Suspects suspects = new Suspects();
        Supplier<SharedContext> context = Suppliers.memoize(() -> new SharedContext(sources, exercises));
        Map<Version, List<RecordedTest>> byVersion = recording.tests().stream()
                .filter(test -> !test.test().isProgram())
                .collect(Collectors.groupingBy(
                        test -> new Version(
                                test.footprint().codeVersion(), test.footprint().snapshot()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byVersion.forEach((version, tests) -> {
            Snapshot snapshot =
                    version.snapshot() == null ? null : recording.snapshots().get(version.snapshot());
            List<FileChange> changes = snapshot == null ? List.of() : sources.changesSince(snapshot);
            if (snapshot == null || !changes.isEmpty()) {
                List<ExposureDraft> drafts = tests.stream()
                        .map(exercises::of)
                        .map(ExposureDraft::new)
                        .toList();
                if (snapshot == null) {
                    hasOlderTests = true;
                    drafts.forEach(draft -> draft.link("recorded without its sources", List.of()));
                } else {
                    changes.forEach(new Linker(sources, suspects, drafts, context.get())::link);
                }
                drafts.forEach(draft -> exposures.put(draft.test().key(), draft.toModel()));
            }
            changes.stream().filter(FileChange::matters).forEach(file -> files.putIfAbsent(file.path(), file));
        });
    }

    public Exposure on(TestMethod test) {
        return exposures.getOrDefault(test.key(), Exposure.NONE);
    }

    /** The files that differ, in more than comments and layout, from those that some test ran on. */
    public List<FileChange> files() {
        return List.copyOf(files.values());
    }

    /** Whether some tests were stored in a format that kept no sources to compare with. */
    public boolean hasOlderTests() {
        return hasOlderTests;
    }

    /** The top-level classes of the changed files, old and new. */
    public Set<String> changedClasses() {
        return files.values().stream()
                .flatMap(file -> file.outlines().stream())
                .flatMap(outline -> outline.classNames().stream())
                .collect(Collectors.toSet());
    }
}
