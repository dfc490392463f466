package dev.barbell.model.change;

import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** An {@link Exposure} while the changes are gone through. */
final class ExposureDraft {
    private final Exercise exercise;
    private final List<Exposure.Lead> leads = new ArrayList<>();
    private final RoaringBitmap changedMethods = new RoaringBitmap();
    private String cause = "";
    private double strongest = -1;
    private boolean runsChangedFile;
    private boolean outdated;

    ExposureDraft(Exercise exercise) {
        this.exercise = exercise;
    }

    Exercise exercise() {
        return exercise;
    }

    TestMethod test() {
        return exercise.test().test();
    }

    /** Makes the test affected. With no leads, nothing says that it is likelier to fail than any other. */
    void link(String words, List<Exposure.Lead> added) {
        double strength = added.stream()
                .mapToDouble(lead -> lead.suspect().weight() * lead.chance())
                .sum();
        if (strength > strongest) {
            strongest = strength;
            cause = words;
        }
        leads.addAll(added);
        outdated = true;
    }

    void enters(int changedMethod) {
        changedMethods.add(changedMethod);
    }

    void runsFile(FileChange file) {
        outdated = true;
        runsChangedFile |= file.matters();
    }

    Exposure toModel() {
        return new Exposure(cause, leads, changedMethods, runsChangedFile, outdated);
    }
}
