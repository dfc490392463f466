package dev.barbell.model.change;

import dev.barbell.model.recording.TestMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * An application context that a framework starts for the first test class and keeps for the others. Its start-up is in
 * the set-up of that one class, yet all of them rely on it.
 */
final class SharedContext {
    private static final List<String> FRAMEWORKS = List.of("springframework", "quarkus", "micronaut");

    private final Exercises exercises;
    private final List<Outline> starters;
    private final Reach users;

    SharedContext(Sources sources, Exercises exercises) {
        this.exercises = exercises;
        starters = FRAMEWORKS.stream()
                .flatMap(word -> sources.withWord(word).stream())
                .filter(outline -> outline.role() == Role.TEST && outline.usesContext())
                .toList();
        users = new Reach(sources, starters, true);
    }

    boolean exists() {
        return !starters.isEmpty();
    }

    boolean isUsedBy(TestMethod test) {
        return users.includes(test);
    }

    /** Whether start-up ran a method with the name of a changed one. It may have been recorded on any version. */
    boolean startUpRuns(FileChange file) {
        Set<String> names = file.edits().stream().map(Edit::member).collect(Collectors.toSet());
        Map<Counters, RoaringBitmap> changed = new HashMap<>();
        return exercises.recording().tests().stream()
                .filter(test -> isUsedBy(test.test()))
                .map(exercises::of)
                .anyMatch(exercise -> RoaringBitmap.intersects(
                        exercise.setUp(),
                        changed.computeIfAbsent(
                                exercise.counters(), counters -> counters.ofMethods(file.path(), names))));
    }

    /** A class among the tests that has no tests of its own may be a configuration, which nothing needs to name. */
    boolean mayScan(FileChange file) {
        return file.outlines().stream()
                .anyMatch(outline -> FRAMEWORKS.stream().anyMatch(outline.builtOn()::contains)
                        && !outline.builtOn().contains("Test"));
    }
}
