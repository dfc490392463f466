package dev.barbell.model.change;

import dev.barbell.model.change.Exposure.Lead;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** Links the tests that were recorded on one version of the files to what has changed since. */
final class Linker {
    /** The share of a changed method's weight that goes to its unchanged parts, so that tests differ in their paths. */
    private static final double SURROUNDINGS = 0.3;

    private static final int WHOLE = -1;
    private static final int CALLERS = -2;

    private final Sources sources;
    private final Suspects suspects;
    private final List<ExposureDraft> tests;
    private final Counters counters;
    private final SharedContext context;

    Linker(Sources sources, Suspects suspects, List<ExposureDraft> tests, SharedContext context) {
        this.sources = sources;
        this.suspects = suspects;
        this.tests = tests;
        this.context = context;
        counters = tests.get(0).exercise().counters();
    }

    void link(FileChange file) {
        if (!file.edits().isEmpty()) {
            linkEntered(file);
        }
        switch (file.role()) {
            case MAIN -> linkMain(file);
            case TEST -> linkTest(file);
            case OTHER -> tests.forEach(test -> test.link("may depend on changed " + file.fileName(), List.of()));
        }
    }

    private static Set<String> classesOf(FileChange file) {
        return file.outlines().stream()
                .flatMap(outline -> outline.classNames().stream())
                .collect(Collectors.toSet());
    }

    private static boolean hasEntered(ExposureDraft test, Set<String> classes) {
        return !Collections.disjoint(test.exercise().test().footprint().enteredClasses(), classes);
    }

    /** No name leads to a step definition, or to an extension that registers itself. */
    private void linkEntered(FileChange file) {
        Set<String> classes = classesOf(file);
        Edit first = file.edits().get(0);
        for (ExposureDraft test : tests) {
            if (hasEntered(test, classes)) {
                test.link(
                        "may use changed " + first.name(),
                        List.of(new Lead(suspects.of(file, first, WHOLE, 1), Chances.ofUsing(test.test(), first))));
            }
        }
    }

    private void linkMain(FileChange file) {
        RoaringBitmap inFile = counters.ofFile(file.path());
        List<ExposureDraft> entering =
                tests.stream().filter(test -> runs(test, inFile)).toList();
        entering.forEach(test -> test.runsFile(file));
        List<Edit> unseen = new ArrayList<>();
        for (List<Edit> ofMember : byMember(file.edits())) {
            RoaringBitmap edited = new RoaringBitmap();
            for (Edit edit : ofMember) {
                RoaringBitmap seen = counters.ofEdit(file.path(), edit);
                edited.or(seen);
                if (seen.isEmpty()) {
                    unseen.add(edit);
                }
            }
            linkStatements(file, ofMember, edited, entering);
        }
        if (!unseen.isEmpty()) {
            linkDeclarations(file, unseen);
        }
        if (context.exists() && (!unseen.isEmpty() || context.startUpRuns(file))) {
            tests.stream()
                    .filter(test -> context.isUsedBy(test.test()))
                    .forEach(test -> test.link(
                            "its context starts with changed "
                                    + file.edits().get(0).type(),
                            List.of()));
        }
    }

    private static Collection<List<Edit>> byMember(List<Edit> edits) {
        return edits.stream()
                .collect(Collectors.groupingBy(Edit::name, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static boolean runs(ExposureDraft test, RoaringBitmap code) {
        return RoaringBitmap.intersects(test.exercise().all(), code);
    }

    /** A larger edit is likelier to hold a fault, but not in proportion. */
    private static double weightOf(List<Edit> edits) {
        return Math.sqrt(edits.stream().mapToInt(Edit::size).sum());
    }

    private void linkStatements(FileChange file, List<Edit> edits, RoaringBitmap edited, List<ExposureDraft> entering) {
        Edit edit = edits.get(0);
        RoaringBitmap bodies = counters.around(edited);
        double each = weightOf(edits) * (1 - SURROUNDINGS) / edited.getCardinality();
        double eachAround = weightOf(edits) * SURROUNDINGS / bodies.getCardinality();
        for (ExposureDraft test : entering) {
            RoaringBitmap hit = RoaringBitmap.and(bodies, test.exercise().all());
            if (!hit.isEmpty()) {
                test.enters(suspects.methodNumber(file, edit));
            }
            if (RoaringBitmap.intersects(hit, edited)) {
                double chance = Chances.ofRunning(test.exercise(), hit, edit);
                test.link(
                        (RoaringBitmap.intersects(edited, test.exercise().own())
                                        ? "runs changed "
                                        : "its set-up runs changed ")
                                + edit.name(),
                        hit.stream()
                                .mapToObj(counter -> new Lead(
                                        suspects.of(
                                                file,
                                                edit,
                                                counter,
                                                edited.contains(counter) ? each + eachAround : eachAround),
                                        chance))
                                .toList());
            }
        }
    }

    private void linkDeclarations(FileChange file, List<Edit> edits) {
        Reach reach = new Reach(
                sources, file.outlines(), edits.stream().anyMatch(edit -> edit.kind() != Edit.Kind.SIGNATURE));
        RoaringBitmap reached = reach.countersIn(counters);
        List<ExposureDraft> users = new ArrayList<>();
        for (ExposureDraft test : tests) {
            if (reach.includes(test.test()) || runs(test, reached)) {
                users.add(test);
            } else if (test.exercise().all().isEmpty()
                    && test.exercise().test().result().outcome() != Outcome.SKIPPED) {
                // It may look at classes through reflection, or in another process.
                test.link("runs no code that Barbell sees, so any declaration may bear on it", List.of());
            }
        }
        byMember(edits).forEach(ofMember -> linkUsers(file, ofMember, users));
    }

    /** Of the tests that use a class, those that run a method which names the member, or bears its name, lead. */
    private void linkUsers(FileChange file, List<Edit> edits, List<ExposureDraft> users) {
        Edit edit = edits.get(0);
        RoaringBitmap inFile = counters.ofFile(file.path());
        RoaringBitmap naming =
                edit.member().equals(Method.CONSTRUCTOR) ? new RoaringBitmap() : counters.ofNamesakes(edit.member());
        file.outlines()
                .forEach(outline -> naming.or(counters.ofMethods(file.path(), methodsNaming(outline, edit.member()))));
        double weight = weightOf(edits) / 2;
        for (ExposureDraft test : users) {
            List<Lead> leads = new ArrayList<>(
                    List.of(new Lead(suspects.of(file, edit, WHOLE, weight), Chances.ofUsing(test.test(), edit))));
            if (runs(test, naming) && runs(test, inFile)) {
                leads.add(new Lead(
                        suspects.of(file, edit, CALLERS, weight), Chances.ofRunning(test.exercise(), naming, edit)));
            }
            test.link((leads.size() > 1 ? "uses changed " : "may use changed ") + edit.name(), leads);
        }
    }

    private static Set<String> methodsNaming(Outline outline, String name) {
        return outline.methods().stream()
                .filter(method -> method.mentions().contains(name))
                .map(Outline.Member::name)
                .collect(Collectors.toSet());
    }

    private void linkTest(FileChange file) {
        if (!file.matters()) {
            return;
        }
        Reach reach = new Reach(sources, file.outlines(), true);
        Set<String> classes = classesOf(file);
        Edit first = file.edits().get(0);
        for (ExposureDraft draft : tests) {
            TestMethod test = draft.test();
            if (classes.contains(Names.topLevel(test.declaringClass()))) {
                draft.runsFile(file);
                file.edits().stream()
                        .filter(edit -> edit.member().equals(test.methodName()))
                        .findFirst()
                        .ifPresent(edit -> draft.link(
                                "the test has changed",
                                List.of(new Lead(suspects.of(file, edit, CALLERS, 1), Chances.OWN_CODE))));
            }
            if (reach.includes(test) && !hasEntered(draft, classes)) {
                draft.link(
                        "may use changed " + first.name(),
                        List.of(new Lead(suspects.of(file, first, WHOLE, 1), Chances.ofUsing(test, first))));
            } else if (context.isUsedBy(test) && context.mayScan(file)) {
                draft.link("its context may load changed " + first.type(), List.of());
            }
        }
    }
}
