package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.roaringbitmap.RoaringBitmap;

/** An {@link Exposure} while the changes are gone through. */
final class ExposureDraft {
    private final RecordedTest recorded;
    private final Supplier<Exercise> exercise;
    private final List<Exposure.Lead> leads = new ArrayList<>();
    private final RoaringBitmap changedMethods = new RoaringBitmap();
    private final Set<String> because = new LinkedHashSet<>();
    private final Set<String> changedNames = new LinkedHashSet<>();
    private String cause = "";
    private double strongest = -1;
    private boolean runsChangedFile;
    private boolean outdated;

    ExposureDraft(RecordedTest recorded, Exercises exercises) {
        this.recorded = recorded;
        exercise = Suppliers.memoize(() -> exercises.of(recorded));
    }

    RecordedTest recorded() {
        return recorded;
    }

    Exercise exercise() {
        return exercise.get();
    }

    TestMethod test() {
        return recorded.test();
    }

    boolean runs(RoaringBitmap counters) {
        return RoaringBitmap.intersects(exercise().all(), counters);
    }

    /** Whether it has one of these top-level classes as an input of this kind. */
    boolean has(Input.Kind kind, Set<String> classes) {
        return classes.stream().anyMatch(name -> recorded.footprint().has(Input.of(kind, name)));
    }

    /** Makes the test affected by an edit. {@code verb} is what it does to that, as in "runs". */
    void link(String verb, FileChange file, Edit edit, List<Exposure.Lead> added) {
        link(verb + " changed " + edit.name(), edit.name() + " in " + file.path(), file.fileName(), added);
    }

    /**
     * With no leads, nothing says that the test is likelier to fail than any other.
     *
     * @param input what has changed, in full
     * @param shortName the same for a list of all changes, or empty if it is none
     */
    void link(String words, String input, String shortName, List<Exposure.Lead> added) {
        double strength = added.stream()
                .mapToDouble(lead -> lead.suspect().weight() * lead.chance())
                .sum();
        if (strength > strongest) {
            strongest = strength;
            cause = words;
        }
        because.add(input);
        if (!shortName.isEmpty()) {
            changedNames.add(shortName);
        }
        leads.addAll(added);
        outdated = true;
    }

    Set<String> changedNames() {
        return changedNames;
    }

    boolean isAffected() {
        return !cause.isEmpty();
    }

    void enters(int changedMethod) {
        changedMethods.add(changedMethod);
    }

    void runsFile(FileChange file) {
        outdated = true;
        runsChangedFile |= file.matters();
    }

    Exposure toModel() {
        return new Exposure(cause, List.copyOf(because), leads, changedMethods, runsChangedFile, outdated);
    }
}
