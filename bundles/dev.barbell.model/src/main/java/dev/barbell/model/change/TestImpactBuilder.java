package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.roaringbitmap.RoaringBitmap;

/** An {@link TestImpact} while the changes are gone through. */
final class TestImpactBuilder {
    private final RecordedTest recorded;
    private final Supplier<ExecutedCode> executedCode;
    private final List<TestImpact.Lead> leads = new ArrayList<>();
    private final RoaringBitmap changedMethods = new RoaringBitmap();
    private final Set<String> because = new LinkedHashSet<>();
    private final Set<String> changedNames = new LinkedHashSet<>();
    private String cause = "";
    private double strongest = -1;
    private boolean runsChangedFile;
    private boolean outdated;

    TestImpactBuilder(RecordedTest recorded, ExecutedCodeCache executedCodeCache) {
        this.recorded = recorded;
        executedCode = Suppliers.memoize(() -> executedCodeCache.of(recorded));
    }

    RecordedTest recorded() {
        return recorded;
    }

    ExecutedCode executedCode() {
        return executedCode.get();
    }

    TestMethod test() {
        return recorded.test();
    }

    boolean runs(RoaringBitmap counters) {
        return RoaringBitmap.intersects(executedCode().all(), counters);
    }

    /** Whether it has one of these top-level classes as an input of this kind. */
    boolean has(TestInput.Kind kind, Set<String> classes) {
        return classes.stream().anyMatch(name -> recorded.coverage().has(TestInput.of(kind, name)));
    }

    /** Makes the test affected by an edit. {@code verb} is what it does to that, as in "runs". */
    void link(String verb, FileChange file, Edit edit, List<TestImpact.Lead> added) {
        link(verb + " changed " + edit.name(), edit.name() + " in " + file.path(), file.fileName(), added);
    }

    /**
     * With no leads, nothing says that the test is likelier to fail than any other.
     *
     * @param input what has changed, in full
     * @param shortName the same for a list of all changes, or empty if it is none
     */
    void link(String words, String input, String shortName, List<TestImpact.Lead> added) {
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

    TestImpact toModel() {
        return new TestImpact(cause, List.copyOf(because), leads, changedMethods, runsChangedFile, outdated);
    }
}
