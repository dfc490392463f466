package dev.barbell.model.change;

import dev.barbell.model.change.Exposure.Lead;
import dev.barbell.model.program.Method;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.roaringbitmap.RoaringBitmap;

/** Links tests to the edits of a main file that no probe sees. */
final class DeclarationLinker {
    private final Sources sources;
    private final Snapshot snapshot;
    private final boolean compiled;
    private final Suspects suspects;
    private final Counters counters;
    private final FileChange file;

    /** Whether a test looks at the class through reflection. A library may keep what it saw for other tests. */
    private final boolean reflected;

    DeclarationLinker(
            Sources sources,
            Snapshot snapshot,
            boolean compiled,
            Suspects suspects,
            Counters counters,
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

    void link(List<Edit> edits, List<ExposureDraft> tests) {
        boolean values = edits.stream().anyMatch(edit -> !edit.isOfAName());
        Reach reach = new Reach(sources, file.outlines(), values, reflected);
        RoaringBitmap reached = reach.countersIn(counters);
        List<ExposureDraft> users = tests.stream()
                .filter(test -> reach.includes(test.test()) || test.runs(reached) || mayUseUnseen(test))
                .toList();
        for (List<Edit> ofMember : Edit.byMember(edits)) {
            Predicate<ExposureDraft> seesIt =
                    ofMember.stream().allMatch(this::isSeenOnlyByName) ? seeing(ofMember.get(0)) : test -> true;
            linkUsers(ofMember, users.stream().filter(seesIt).toList());
        }
    }

    /** Without its inputs, a test that runs none of the project's code may look at classes in any way. */
    private boolean mayUseUnseen(ExposureDraft test) {
        return snapshot.outputs() == null
                && test.exercise().all().isEmpty()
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

    /**
     * Those that run what it may override or hide, or what may mean it now. A field hides another in unchanged code.
     */
    private Predicate<ExposureDraft> seeing(Edit edit) {
        String name = edit.member().isEmpty() ? edit.type() : edit.member();
        boolean isPrivate = edit.kind() == Edit.Kind.PRIVATE_METHOD;
        RoaringBitmap code = isPrivate ? new RoaringBitmap() : counters.ofNamesakes(name);
        List<Outline> naming = new ArrayList<>();
        if (!compiled || edit.kind() == Edit.Kind.FIELD) {
            // What has come to name it since is an edit of its own.
            naming.add(file.outlines().get(0));
            sources.withWord(name).stream()
                    .filter(other -> !isPrivate && !other.path().equals(file.path()))
                    .forEach(naming::add);
        }
        Set<String> testClasses = new HashSet<>();
        for (Outline outline : naming) {
            if (outline.role() == FileRole.TEST && outline.mentions(name)) {
                testClasses.addAll(outline.classNames());
            }
            code.or(
                    outline.values().contains(name) || outline.builtOn().contains(name)
                            ? counters.ofFile(outline.path())
                            : counters.ofMethods(outline.path(), outline.methodsNaming(name)));
        }
        return test -> test.runs(code) || test.has(Input.Kind.ENTERED, testClasses);
    }

    /** Of the tests that use a class, those that run a method which names the member, or bears its name, lead. */
    private void linkUsers(List<Edit> edits, List<ExposureDraft> users) {
        Edit edit = edits.get(0);
        RoaringBitmap inFile = counters.ofFile(file.path());
        RoaringBitmap naming =
                edit.member().equals(Method.CONSTRUCTOR) ? new RoaringBitmap() : counters.ofNamesakes(edit.member());
        file.outlines()
                .forEach(outline -> naming.or(counters.ofMethods(file.path(), outline.methodsNaming(edit.member()))));
        double weight = Edit.weightOf(edits) / 2;
        for (ExposureDraft test : users) {
            List<Lead> leads = new ArrayList<>(List.of(
                    new Lead(suspects.of(file, edit, Suspects.WHOLE, weight), Chances.ofUsing(test.test(), edit))));
            if (test.runs(naming) && test.runs(inFile)) {
                leads.add(new Lead(
                        suspects.of(file, edit, Suspects.CALLERS, weight),
                        Chances.ofRunning(test.exercise(), naming, edit)));
            }
            test.link(leads.size() > 1 ? "uses" : "may use", file, edit, leads);
        }
    }
}
