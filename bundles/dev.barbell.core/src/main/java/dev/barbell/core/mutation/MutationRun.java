package dev.barbell.core.mutation;

import dev.barbell.core.host.Host;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.TestSuite;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.Store;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.mutation.MutatedFile.MutatedClass;
import dev.barbell.model.mutation.MutationTargets;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.compiler.JdkTool;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Has PIT try the mutants of the files whose results are missing or out of date. The caller holds the store's lock. */
public final class MutationRun {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(30);

    /** How many files were mutated, and how many kept their results. */
    public record Summary(int mutated, int kept, List<String> notes) {
        public String sentence() {
            return "New results on " + NumberFormats.count(mutated, "file")
                    + (kept == 0 ? "." : ", and earlier ones on " + kept + ".");
        }
    }

    private final Recording recording;
    private final MutationTargets targets;
    private final MutantStore store;
    private final Path log;
    private final Map<String, MutatedFile> results = new TreeMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private long lastSave = System.nanoTime();

    /** A run that has covered nothing may be set up wrongly. */
    private boolean worthKeeping;

    /** {@code log} gets PIT's output. */
    public MutationRun(Store project, Recording recording, Path log) {
        this.recording = recording;
        targets = new MutationTargets(recording);
        store = new MutantStore(project);
        this.log = log;
        store.read().forEach(file -> results.put(file.path(), file));
    }

    /** {@code edited} are the paths that differed from the recording before it was brought up to date. */
    public Summary run(MutationRequest request, Set<String> edited, Project project, Path scratch, Host host)
            throws IOException, InterruptedException {
        refuseRedSuite();
        List<SourceFile> scope = scope(request, edited);
        for (SourceFile file : scope) {
            MutatedFile stored = results.get(file.path());
            if (stored == null || request.again() || !targets.isCurrent(stored)) {
                results.put(file.path(), new MutatedFile(file.path(), targets.inputsOf(file), false, List.of()));
            }
        }
        results.keySet()
                .retainAll(targets.files().stream().map(SourceFile::path).collect(Collectors.toSet()));
        List<SourceFile> due =
                scope.stream().filter(file -> !resultsOf(file).complete()).toList();
        try {
            for (TestSuite suite : project.suites()) {
                mutate(due, project, suite, request.threads(), Files.createTempDirectory(scratch, "pit"), host);
            }
            refuseIfNothingIsCovered(scope, host);
            due.forEach(file -> results.put(file.path(), resultsOf(file).completed()));
            worthKeeping = true;
        } finally {
            if (worthKeeping) {
                save();
            }
        }
        return new Summary(due.size(), scope.size() - due.size(), List.copyOf(notes));
    }

    private MutatedFile resultsOf(SourceFile file) {
        return Objects.requireNonNull(results.get(file.path()));
    }

    private void refuseRedSuite() {
        List<String> failed = recording.tests().stream()
                .filter(test -> test.result().outcome() == Outcome.FAILED
                        && !test.test().isProgram())
                .map(test -> test.test().name())
                .toList();
        if (!failed.isEmpty()) {
            throw new InputException("Mutation needs tests that pass, but " + failed.get(0)
                    + (failed.size() > 1 ? " and " + (failed.size() - 1) + " more fail" : " fails")
                    + ". Fix that, or add an 'exclude' line to " + Settings.FILE + " and record again.");
        }
    }

    private List<SourceFile> scope(MutationRequest request, Set<String> edited) {
        List<SourceFile> named = targets.files().stream().filter(request::holds).toList();
        if (named.isEmpty()) {
            throw new InputException(
                    "The main code has no package or class '" + request.scope() + "' with code in it. Check the name.");
        } else if (request.changed()) {
            return named.stream()
                    .filter(file -> edited.contains(file.path())
                            || (results.containsKey(file.path())
                                    && !(resultsOf(file).complete() && targets.isCurrent(resultsOf(file)))))
                    .toList();
        } else if (named.stream().allMatch(file -> targets.testsOf(file.path()).isEmpty())) {
            throw new InputException(
                    "No test runs that code, so no mutant would be covered. Add a test, or choose other code.");
        }
        return named;
    }

    private void refuseIfNothingIsCovered(List<SourceFile> scope, Host host) {
        List<Mutant> mutants = scope.stream()
                .flatMap(file -> resultsOf(file).classes().stream())
                .flatMap(type -> type.mutants().stream())
                .toList();
        if (!mutants.isEmpty() && mutants.stream().noneMatch(Mutant::isCovered)) {
            throw new InputException(
                    "No test covered a mutant under PIT, so there are no results. Add a test for that code, or if it has one, see PIT's output "
                            + host.whereOutputIs(log) + ".");
        }
    }

    private void mutate(List<SourceFile> due, Project project, TestSuite suite, int threads, Path folder, Host host)
            throws IOException, InterruptedException {
        ModuleNames modules = project.names();
        Predicate<TestMethod> isOwn = test -> modules.mayBeIn(test.suite(), suite.id());
        List<Path> visible = suite.jvm().bothPaths();
        List<Path> code = project.modules().stream()
                .flatMap(each -> each.main().classes().stream())
                .filter(visible::contains)
                .toList();
        Set<String> testClasses = new TreeSet<>();
        Set<String> paths = new HashSet<>();
        for (SourceFile file : due) {
            List<TestMethod> tests = targets.testsOf(file.path()).stream()
                    .map(RecordedTest::test)
                    .toList();
            List<TestMethod> own = tests.stream().filter(isOwn).toList();
            if (!own.isEmpty() || tests.isEmpty()) {
                paths.add(file.path());
                own.forEach(
                        test -> testClasses.addAll(List.of(test.className(), ShortNames.topLevel(test.className()))));
            }
        }
        List<String> classes = ClassFiles.in(code).names().stream()
                .filter(name -> targets.fileOf(name)
                        .filter(file -> paths.contains(file.path())
                                && resultsOf(file).classes().stream()
                                        .noneMatch(done -> done.suite().equals(suite.id())
                                                && done.className().equals(name)))
                        .isPresent())
                .toList();
        if (classes.isEmpty()) {
            return;
        } else if (!JdkTool.hasModules(suite.jvm().javaHome())) {
            notes.add("PIT does not run on Java 8, so the tests ran on Barbell's own JDK.");
        }
        host.progress().stage("Mutating " + NumberFormats.count(classes.size(), "class"), classes.size());
        PitNames names = new PitNames(
                recording.tests().stream().map(RecordedTest::test).filter(isOwn).toList());
        new PitProcess(host, log)
                .run(
                        new PitCommand(suite, code, classes, testClasses, threads),
                        folder,
                        names,
                        mutants -> add(suite.id(), mutants, host.progress()));
    }

    private void add(SuiteId suite, List<Mutant> mutants, Progress progress) {
        String className = mutants.get(0).className();
        targets.fileOf(className)
                .ifPresent(file ->
                        results.put(file.path(), resultsOf(file).with(new MutatedClass(suite, className, mutants))));
        worthKeeping |= mutants.stream().anyMatch(Mutant::isCovered);
        progress.step(ShortNames.withoutPackages(className));
        if (worthKeeping && System.nanoTime() - lastSave > BETWEEN_SAVES.toNanos()) {
            save();
        }
    }

    private void save() {
        store.write(results.values());
        lastSave = System.nanoTime();
    }
}
