package dev.barbell.model.change;

import dev.barbell.model.change.TestImpact.Lead;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Links the tests that were recorded on one version of the files to the code that has changed since. */
final class ChangeLinker {
    /** The share of a changed method's weight that goes to its unchanged parts, so that tests differ in their paths. */
    private static final double SURROUNDINGS = 0.3;

    private static final List<TestInput.Kind> OF_CLASSES = List.of(
            TestInput.Kind.ENTERED, TestInput.Kind.CLASS_FILE, TestInput.Kind.DECLARATIONS, TestInput.Kind.CLASS_HEAD);

    private final CurrentSources sources;
    private final Snapshot snapshot;
    private final boolean compiled;
    private final SuspectLocations suspects;
    private final List<TestImpactBuilder> tests;
    private final ExecutedCodeCache executedCodeCache;
    private final Set<String> testClassesReached = new HashSet<>();

    ChangeLinker(
            CurrentSources sources,
            Snapshot snapshot,
            Changes changes,
            SuspectLocations suspects,
            List<TestImpactBuilder> tests,
            ExecutedCodeCache executedCodeCache) {
        this.sources = sources;
        this.snapshot = snapshot;
        compiled = changes.compiled();
        this.suspects = suspects;
        this.tests = tests;
        this.executedCodeCache = executedCodeCache;
    }

    private CounterIndex counters() {
        return tests.get(0).executedCode().counters();
    }

    /** Those that may have inherited a new test. */
    Set<String> testClassesReached() {
        return testClassesReached;
    }

    void link(FileChange file) {
        OF_CLASSES.forEach(kind -> linkInputs(file, kind));
        linkLineNumbers(file);
        switch (file.role()) {
            case MAIN -> linkMain(file);
            case TEST -> linkTest(file);
            case RESOURCE, OTHER ->
                tests.forEach(test ->
                        test.link("may depend on changed " + file.fileName(), file.path(), file.fileName(), List.of()));
        }
    }

    /** For a class that is generated, or written in another language. Only Java code is known to name it. */
    void linkClass(String name) {
        String simple = ShortNames.withoutPackages(name);
        FileOutline outline = FileOutline.ofType(name);
        DeclarationUsers reach = new DeclarationUsers(sources, List.of(outline), true, true);
        RoaringBitmap code = RoaringBitmap.or(counters().ofClass(name), reach.countersIn(counters()));
        Edit edit = Edit.of(Edit.Kind.DECLARATION, simple, "");
        for (TestImpactBuilder test : tests) {
            if (test.runs(code)
                    || reach.includes(test.test())
                    || OF_CLASSES.stream().anyMatch(kind -> test.has(kind, Set.of(name)))) {
                test.link(
                        "uses changed " + simple,
                        "class " + name,
                        simple,
                        List.of(new Lead(suspects.of(name), DetectionChances.ofUsing(test.test(), edit))));
            }
        }
    }

    /** No name leads to a step definition, to an extension that registers itself, or to a class that a rule checks. */
    private void linkInputs(FileChange file, TestInput.Kind kind) {
        Set<String> classes = file.classNames();
        Optional<Edit> seen = file.edits().stream()
                .filter(edit -> switch (kind) {
                    case DECLARATIONS -> edit.isOfDeclarations();
                    case CLASS_HEAD -> edit.isOfDeclarations() && edit.member().isEmpty();
                    default -> true;
                })
                .findFirst();
        String verb = kind == TestInput.Kind.ENTERED
                ? "may use"
                : kind == TestInput.Kind.DECLARATIONS ? "reflects on" : "reads";
        seen.ifPresent(edit -> testsWith(kind, classes).forEach(test -> linkWhole(test, verb, file, edit)));
    }

    /** Even a comment moves them. */
    private void linkLineNumbers(FileChange file) {
        Set<String> classes = file.classNames();
        String words = "the line numbers of " + file.fileName();
        testsWith(TestInput.Kind.LINE_NUMBERS, classes)
                .forEach(test -> test.link("reads " + words, words, file.fileName(), List.of()));
    }

    private Stream<TestImpactBuilder> testsWith(TestInput.Kind kind, Set<String> classes) {
        Set<String> used = classes.stream()
                .filter(name -> executedCodeCache.hasInput(TestInput.of(kind, name)))
                .collect(Collectors.toSet());
        return used.isEmpty() ? Stream.empty() : tests.stream().filter(test -> test.has(kind, used));
    }

    private void linkWhole(TestImpactBuilder test, String verb, FileChange file, Edit edit) {
        test.link(
                verb,
                file,
                edit,
                List.of(new Lead(
                        suspects.of(file, edit, SuspectLocations.WHOLE, 1),
                        DetectionChances.ofUsing(test.test(), edit))));
    }

    private void linkMain(FileChange file) {
        RoaringBitmap inFile = counters().ofFile(file.path());
        List<TestImpactBuilder> entering =
                tests.stream().filter(test -> test.runs(inFile)).toList();
        entering.forEach(test -> test.runsFile(file));
        List<Edit> unseen = new ArrayList<>();
        for (List<Edit> ofMember : Edit.byMember(file.edits())) {
            RoaringBitmap edited = new RoaringBitmap();
            for (Edit edit : ofMember) {
                RoaringBitmap seen = counters().ofEdit(file.path(), edit);
                edited.or(seen);
                if (seen.isEmpty()) {
                    unseen.add(edit);
                }
            }
            linkStatements(file, ofMember, edited, entering);
        }
        if (!unseen.isEmpty()) {
            boolean reflected = file.classNames().stream()
                    .anyMatch(name -> executedCodeCache.hasInput(TestInput.of(TestInput.Kind.DECLARATIONS, name)));
            new DeclarationLinker(sources, snapshot, compiled, suspects, counters(), file, reflected)
                    .link(unseen, tests);
        }
    }

    private void linkStatements(
            FileChange file, List<Edit> edits, RoaringBitmap edited, List<TestImpactBuilder> entering) {
        Edit edit = edits.get(0);
        RoaringBitmap bodies = counters().around(edited);
        double each = Edit.weightOf(edits) * (1 - SURROUNDINGS) / edited.getCardinality();
        double eachAround = Edit.weightOf(edits) * SURROUNDINGS / bodies.getCardinality();
        for (TestImpactBuilder test : entering) {
            RoaringBitmap hit = RoaringBitmap.and(bodies, test.executedCode().all());
            if (!hit.isEmpty()) {
                test.enters(suspects.methodNumber(file, edit));
            }
            if (RoaringBitmap.intersects(hit, edited)) {
                double chance = DetectionChances.ofRunning(test.executedCode(), hit, edit);
                test.link(
                        RoaringBitmap.intersects(edited, test.executedCode().own()) ? "runs" : "its set-up runs",
                        file,
                        edit,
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

    private void linkTest(FileChange file) {
        if (!file.matters()) {
            return;
        }
        Set<String> classes = file.classNames();
        DeclarationUsers reach = new DeclarationUsers(sources, file.outlines(), true, true);
        if (file.edits().stream().anyMatch(Edit::isOfDeclarations)) {
            testClassesReached.addAll(reach.testClasses());
        }
        // Other edits bear only on those who enter the class, or whose own classes they change.
        boolean byName = snapshot.outputs() == null
                || file.edits().stream().anyMatch(edit -> edit.isOfDeclarations() && !(compiled && edit.isOfAName()));
        for (TestImpactBuilder impact : tests) {
            TestMethod test = impact.test();
            boolean declaresIt = classes.contains(ShortNames.topLevel(test.declaringClass()));
            if (declaresIt) {
                impact.runsFile(file);
                file.edits().stream()
                        .filter(edit -> edit.member().equals(test.methodName()))
                        .findFirst()
                        .ifPresent(edit -> impact.link(
                                "the test has changed",
                                edit.name() + " in " + file.path(),
                                file.fileName(),
                                List.of(new Lead(
                                        suspects.of(file, edit, SuspectLocations.CALLERS, 1),
                                        DetectionChances.OWN_CODE))));
            }
            if ((declaresIt || (byName && reach.includes(test))) && !impact.has(TestInput.Kind.ENTERED, classes)) {
                linkWhole(impact, "may use", file, file.edits().get(0));
            }
        }
    }
}
