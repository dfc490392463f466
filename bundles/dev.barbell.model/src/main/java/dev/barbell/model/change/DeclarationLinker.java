package dev.barbell.model.change;

import dev.barbell.model.change.TestImpact.Lead;
import dev.barbell.model.program.Method;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.roaringbitmap.RoaringBitmap;

/** Links tests to the edits of a main file that no probe sees. */
final class DeclarationLinker {
    private final CurrentSources sources;
    private final Snapshot snapshot;
    private final boolean compiled;
    private final SuspectLocations suspects;
    private final CounterIndex counters;
    private final FileChange file;

    /** Whether a test looks at the class through reflection. A library may keep what it saw for other tests. */
    private final boolean reflected;

    DeclarationLinker(
            CurrentSources sources,
            Snapshot snapshot,
            boolean compiled,
            SuspectLocations suspects,
            CounterIndex counters,
            FileChange file,
            boolean reflected) {
        this.sources = sources;
        this.snapshot = snapshot;
        this.compiled = compiled;
        this.suspects = suspects;
        this.counters = counters;
        this.file = file;
        this.reflected = reflected;
    }

    void link(List<Edit> edits, List<TestImpactBuilder> tests) {
        boolean values = edits.stream().anyMatch(edit -> !edit.isOfAName());
        DeclarationUsers reach = new DeclarationUsers(sources, file.outlines(), values, reflected);
        RoaringBitmap reached = reach.countersIn(counters);
        List<TestImpactBuilder> users = tests.stream()
                .filter(test -> reach.includes(test.test()) || test.runs(reached) || mayUseUnseen(test))
                .toList();
        for (List<Edit> ofMember : Edit.byMember(edits)) {
            Predicate<TestImpactBuilder> seesIt =
                    ofMember.stream().allMatch(this::isSeenOnlyByName) ? seeing(ofMember.get(0)) : test -> true;
            linkUsers(ofMember, users.stream().filter(seesIt).toList());
        }
    }

    /** Without its inputs, a test that runs none of the project's code may look at classes in any way. */
    private boolean mayUseUnseen(TestImpactBuilder test) {
        return snapshot.outputs() == null
                && test.executedCode().all().isEmpty()
                && test.recorded().result().outcome() != Outcome.SKIPPED;
    }

    private boolean isSeenOnlyByName(Edit edit) {
        return edit.kind() == Edit.Kind.PRIVATE_METHOD
                || (edit.isOfAName()
                        && !reflected
                        && snapshot.outputs() != null
                        && !edit.member().equals(Method.CONSTRUCTOR)
                        && (edit.kind() == Edit.Kind.FIELD
                                || edit.member().isEmpty()
                                || !sources.mayOverride(snapshot, file.classNames(), edit.member())));
    }

    /** Those that run what it may override or hide, or what may mean it now, even in unchanged code. */
    private Predicate<TestImpactBuilder> seeing(Edit edit) {
        String name = edit.member().isEmpty() ? edit.type() : edit.member();
        boolean isPrivate = edit.kind() == Edit.Kind.PRIVATE_METHOD;
        RoaringBitmap code = isPrivate ? new RoaringBitmap() : counters.ofNamesakes(name);
        List<FileOutline> naming = new ArrayList<>();
        if (!compiled || edit.kind() == Edit.Kind.FIELD) {
            // What has come to name it since is an edit of its own.
            naming.add(file.outlines().get(0));
            sources.withWord(name).stream()
                    .filter(other -> !isPrivate && !other.path().equals(file.path()))
                    .forEach(naming::add);
        }
        Set<String> testClasses = new HashSet<>();
        for (FileOutline outline : naming) {
            if (outline.role() == FileRole.TEST && outline.mentions(name)) {
                testClasses.addAll(outline.classNames());
            }
            code.or(
                    outline.values().contains(name) || outline.builtOn().contains(name)
                            ? counters.ofFile(outline.path())
                            : counters.ofMethods(outline.path(), outline.methodsNaming(name)));
        }
        return test -> test.runs(code) || test.has(TestInput.Kind.ENTERED, testClasses);
    }

    /** Of the tests that use a class, those that run a method which names the member, or bears its name, lead. */
    private void linkUsers(List<Edit> edits, List<TestImpactBuilder> users) {
        Edit edit = edits.get(0);
        RoaringBitmap inFile = counters.ofFile(file.path());
        RoaringBitmap naming =
                edit.member().equals(Method.CONSTRUCTOR) ? new RoaringBitmap() : counters.ofNamesakes(edit.member());
        file.outlines()
                .forEach(outline -> naming.or(counters.ofMethods(file.path(), outline.methodsNaming(edit.member()))));
        double weight = Edit.weightOf(edits) / 2;
        for (TestImpactBuilder test : users) {
            List<Lead> leads = new ArrayList<>(List.of(new Lead(
                    suspects.of(file, edit, SuspectLocations.WHOLE, weight),
                    DetectionChances.ofUsing(test.test(), edit))));
            if (test.runs(naming) && test.runs(inFile)) {
                leads.add(new Lead(
                        suspects.of(file, edit, SuspectLocations.CALLERS, weight),
                        DetectionChances.ofRunning(test.executedCode(), naming, edit)));
            }
            test.link(leads.size() > 1 ? "uses" : "may use", file, edit, leads);
        }
    }
}
