package dev.barbell.core.run;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.barbell.core.change.FileNames;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tests that leave something otherwise than the tests after them have last run with. */
final class StateLeaks {
    private final RunPlan plan;
    private final Project project;
    private final FileNames files;
    private final Supplier<TestsReadingFiles> readers;

    StateLeaks(RunPlan plan, Path root, Project project) {
        this.project = project;
        this.plan = plan;
        files = new FileNames(root);
        readers = Suppliers.memoize(() -> new TestsReadingFiles(plan.recording().tests()));
    }

    /** The first of each suite, in words. {@code gone} are the keys of the tests that an edit has removed. */
    Map<SuiteId, String> in(List<RunLog.Entry> entries, Set<TestKey> gone) {
        Map<SuiteId, String> bySuite = new LinkedHashMap<>();
        gone.stream()
                .flatMap(key -> plan.known(key).stream())
                .forEach(test -> Stream.concat(
                                test.leftChanged().stream(),
                                inputsOf(test.dependencies(), TestInput.Kind.DATABASE_WRITTEN))
                        .forEach(state -> bySuite.putIfAbsent(
                                test.test().suite(),
                                ShortNames.withoutPackages(test.test().name()) + " is gone, which left " + state.name()
                                        + " changed")));
        entries.stream()
                .map(RunLog.Entry::run)
                .collect(Collectors.groupingBy(run -> run.result().test().suite()))
                .forEach((suite, ofSuite) -> {
                    Set<TestInput> left = ofSuite.stream()
                            .flatMap(run -> run.leftChanged().stream())
                            .collect(Collectors.toSet());
                    entries.stream()
                            .filter(entry -> entry.run().result().test().suite().equals(suite) && mayDiffer(entry))
                            .map(RunLog.Entry::run)
                            .flatMap(run -> leakOf(run, left)
                                    .map(what -> ShortNames.withoutPackages(
                                                    run.found().name()) + " leaves " + what + " changed")
                                    .stream())
                            .findFirst()
                            .ifPresent(what -> bySuite.putIfAbsent(suite, what));
                });
        entries.stream()
                .map(RunLog.Entry::run)
                .filter(run -> plan.isOutdated(run.result().test()))
                .forEach(run -> suitesBuiltFrom(run)
                        .forEach(suite -> bySuite.putIfAbsent(
                                suite,
                                ShortNames.withoutPackages(run.found().name()) + " writes a resource of " + suite)));
        entries.stream()
                .filter(this::mayDiffer)
                .map(RunLog.Entry::run)
                .forEach(run -> filesOf(run)
                        .forEach(file -> readers.get()
                                .of(file)
                                .forEach(reader -> bySuite.putIfAbsent(
                                        reader.suite(),
                                        ShortNames.withoutPackages(run.found().name()) + " leaves "
                                                + LeftState.file(file).inWords() + " changed"))));
        return bySuite;
    }

    /** Those of the other modules into whose resource folders the test has written. */
    private Stream<SuiteId> suitesBuiltFrom(ObservedTest run) {
        List<Path> written = inputsOf(run.dependencies(), TestInput.Kind.WRITTEN)
                .map(input -> Path.of(input.name()).normalize())
                .toList();
        return project.modules().stream()
                .filter(module -> module.resourceFolders().stream()
                        .anyMatch(folder -> written.stream().anyMatch(file -> file.startsWith(folder.normalize()))))
                .map(ProjectModule::name)
                .filter(module -> !module.equals(run.result().test().suite().module()))
                .flatMap(module -> plan.suites().names().stream()
                        .filter(suite -> suite.module().equals(module)));
    }

    private static Stream<TestInput> inputsOf(List<InputDependency> dependencies, TestInput.Kind... kinds) {
        Set<TestInput.Kind> wanted = Set.of(kinds);
        return dependencies.stream()
                .flatMap(dependency -> dependency.inputs().stream())
                .filter(input -> wanted.contains(input.kind()));
    }

    private Optional<KnownTest> recordOf(ObservedTest run) {
        return plan.known(plan.keyOf(run.result().test()));
    }

    /** Without probes a run shows less than the record of a test that has not changed. */
    private boolean mayDiffer(RunLog.Entry entry) {
        return entry.probed() || plan.isOutdated(entry.run().result().test());
    }

    private Optional<String> leakOf(ObservedTest run, Set<TestInput> left) {
        Set<TestInput> before = recordOf(run).map(KnownTest::leftChanged).orElse(Set.of());
        Set<TestInput> now = run.leftChanged();
        Stream<TestInput> fresh = Sets.difference(now, before).stream().filter(state -> !isSetAlike(state, run));
        // A test sets nothing where an earlier one has left the same, so what any has set counts for it.
        Stream<TestInput> gone = Sets.difference(before, now).stream()
                .filter(state -> state.kind() == TestInput.Kind.ALTERED || !left.contains(state));
        return Stream.concat(fresh, gone)
                .map(TestInput::name)
                .sorted()
                .findFirst()
                .or(() -> databaseOf(run))
                .or(() -> filesOf(run)
                        .findFirst()
                        .map(name -> LeftState.file(name).inWords()));
    }

    /** Barbell cannot tell what a statement leaves there, so any counts if the test has changed. */
    private Optional<String> databaseOf(ObservedTest run) {
        return Stream.concat(
                        inputsOf(run.dependencies(), TestInput.Kind.DATABASE_WRITTEN),
                        inputsOf(recordedFor(run), TestInput.Kind.DATABASE_WRITTEN))
                .filter(any -> plan.isOutdated(run.result().test()))
                .map(TestInput::name)
                .findFirst();
    }

    private List<InputDependency> recordedFor(ObservedTest run) {
        return recordOf(run).map(KnownTest::dependencies).orElse(List.of());
    }

    /**
     * Whether a test up to this one has left the same value. A new test is about where its class is, and a new class
     * may come first.
     */
    private boolean isSetAlike(TestInput state, ObservedTest run) {
        return state.kind() == TestInput.Kind.LEFT_CHANGED
                && recordOf(run)
                        .or(() -> plan.recording().tests().stream()
                                .filter(other -> other.test()
                                        .className()
                                        .equals(run.found().className()))
                                .min(Comparator.comparingInt(
                                        other -> other.test().position())))
                        .filter(own -> wasLeftUpTo(own.test(), state))
                        .isPresent();
    }

    private boolean wasLeftUpTo(TestMethod test, TestInput state) {
        return plan.recording().tests().stream()
                .anyMatch(other -> other.test().suite().equals(test.suite())
                        && other.test().position() <= test.position()
                        && other.leftChanged().contains(state));
    }

    /** The files that another test reads, and that this one has begun to write or delete, or no longer deletes. */
    private Stream<String> filesOf(ObservedTest run) {
        Set<TestInput> now = inputsOf(run.dependencies(), TestInput.Kind.WRITTEN, TestInput.Kind.DELETED)
                .map(input -> TestInput.of(
                        input.kind(), files.nameOf(Path.of(input.name()).normalize())))
                .collect(Collectors.toSet());
        Set<TestInput> before = inputsOf(recordedFor(run), TestInput.Kind.WRITTEN, TestInput.Kind.DELETED)
                .collect(Collectors.toSet());
        return Sets.symmetricDifference(now, before).stream()
                .filter(input -> now.contains(input) || input.kind() == TestInput.Kind.DELETED)
                .map(TestInput::name)
                .sorted()
                .filter(name -> readers.get()
                        .of(name)
                        .anyMatch(key -> !key.equals(plan.keyOf(run.result().test()))));
    }
}
