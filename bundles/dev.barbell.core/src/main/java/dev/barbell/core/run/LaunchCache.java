package dev.barbell.core.run;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.barbell.core.io.UserCache;
import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.BuildScripts;
import dev.barbell.core.project.FilesWrittenByTests;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.source.rebuild.DeclarationDigests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The launches that the build was last seen to make, for as long as it would make the same again. They may hold
 * secrets, so they are in the user's cache.
 */
public final class LaunchCache {
    private static final String FILE = "launches.json";

    /** @param bans why a suite that could be replayed is not, by its name */
    private record Stored(
            BuildInputs inputs,
            Map<String, String> declarations,
            List<ObservedLaunch> launches,
            Map<SuiteId, String> bans,
            @Nullable BuildScripts scripts) {}

    private final UserCache cache;
    private final Project project;
    private final Build build;
    private final FilesWrittenByTests writtenByTests;
    private final Map<String, String> declarations;
    private final Set<String> redeclared = new TreeSet<>();
    private final String outdatedBecause;
    private @Nullable Stored stored;

    public LaunchCache(Path root, Project project, Build build) throws IOException {
        cache = new UserCache(root);
        this.project = project;
        this.build = build;
        writtenByTests = new FilesWrittenByTests(root);
        declarations = DeclarationDigests.in(project.testClasses());
        Stored last = cache.read(FILE, Stored.class).orElse(null);
        outdatedBecause = last == null ? "Barbell has not seen it run them here" : differenceFrom(last);
        stored = outdatedBecause.isEmpty() ? last : null;
    }

    /** How each module's usual suite was last seen to start, by the module's name. The build may have changed since. */
    public static Map<String, TestLaunchSettings> lastSeenIn(Path root) {
        return new UserCache(root)
                .read(FILE, Stored.class).stream()
                        .flatMap(known -> known.launches().stream())
                        .filter(launch ->
                                launch.suite().name().equals(launch.execution().module()) && launch.jvm() != null)
                        .collect(Collectors.toMap(
                                launch -> launch.execution().module(),
                                launch ->
                                        TestLaunchSettings.of(Objects.requireNonNull(launch.jvm()), launch.selection()),
                                (first, second) -> first));
    }

    public static Optional<Path> scriptChangedIn(Path root) {
        return new UserCache(root).read(FILE, Stored.class).map(Stored::scripts).flatMap(BuildScripts::changed);
    }

    private String differenceFrom(Stored last) {
        Set<Path> written = writtenByTests.read();
        Optional<String> input = Stream.concat(
                        build.inputs().filesChangedSince(last.inputs()).stream()
                                .filter(file -> !project.isJavaSource(file) && !written.contains(file))
                                .map(file -> SourceFiles.relative(build.folder(), file)),
                        build.inputs().settingsChangedSince(last.inputs()).stream())
                .findFirst();
        if (input.isPresent()) {
            return input.get() + " has changed";
        }
        Set<String> roots = last.launches().stream()
                .flatMap(launch -> launch.roots().stream())
                .map(ShortNames::topLevel)
                .collect(Collectors.toSet());
        boolean filtered = last.launches().stream().anyMatch(ObservedLaunch::isFiltered);
        last.declarations().keySet().stream()
                .filter(name -> !declarations.containsKey(name))
                .forEach(name -> redeclared.add(ShortNames.topLevel(name)));
        for (Map.Entry<String, String> type : declarations.entrySet()) {
            String before = last.declarations().get(type.getKey());
            if (!type.getValue().equals(before)) {
                redeclared.add(ShortNames.topLevel(type.getKey()));
                if (before == null || filtered || !roots.contains(ShortNames.topLevel(type.getKey()))) {
                    return "only it can tell which tests it runs in the " + (before == null ? "new" : "changed")
                            + " class " + ShortNames.withoutPackages(type.getKey());
                }
            }
        }
        return last.launches().stream()
                .filter(this::mayHaveLostAllTests)
                .findFirst()
                .map(launch -> "only it can tell whether " + launch.suite() + " has a test left")
                .orElse("");
    }

    private boolean mayHaveLostAllTests(ObservedLaunch launch) {
        return launch.execution().needsTests()
                && !launch.roots().isEmpty()
                && launch.roots().stream().map(ShortNames::topLevel).allMatch(redeclared::contains);
    }

    /** Whether the build has to run no test. */
    public boolean allCanBeReplayed() {
        return stored != null
                && stored.launches().stream()
                        .allMatch(launch -> onlyByBuild(launch).isEmpty());
    }

    /** Nothing if the build has to be seen first. */
    public Optional<List<TestSuite>> observedSuites() {
        return Optional.ofNullable(stored)
                .filter(known -> known.launches().stream()
                        .noneMatch(launch -> launch.execution().state() == TestExecution.State.SKIPPED))
                .map(known -> known.launches().stream()
                        .flatMap(launch -> launch.toSuite(project).stream())
                        .toList());
    }

    public List<TestSuite> replayableSuites() {
        return Lists.transform(suites(new TestPatterns(List.of(), List.of())).replayable(), RunnableSuite::tests);
    }

    /** None if they are unknown. */
    Set<SuiteId> suiteNames() {
        return Stream.ofNullable(stored)
                .flatMap(known -> known.launches().stream())
                .map(ObservedLaunch::suite)
                .collect(Collectors.toSet());
    }

    SuiteRoutes suites(TestPatterns narrowing) {
        if (stored == null) {
            return SuiteRoutes.unknown(outdatedBecause, narrowing);
        }
        List<RunnableSuite> replayable = new ArrayList<>();
        Map<ObservedLaunch, String> byBuild = new LinkedHashMap<>();
        for (ObservedLaunch launch : stored.launches()) {
            onlyByBuild(launch)
                    .ifPresentOrElse(
                            why -> byBuild.put(launch, why),
                            () -> launch.toSuite(project)
                                    .ifPresent(tests -> replayable.add(RunnableSuite.replaying(
                                            launch,
                                            tests,
                                            name -> declarations.containsKey(name) && narrowing.matchClass(name)))));
        }
        return new SuiteRoutes(replayable, byBuild, "", redeclared, narrowing);
    }

    private Optional<String> onlyByBuild(ObservedLaunch launch) {
        TestJvm jvm = launch.jvm();
        if (jvm == null && launch.complete()) {
            // It has no tests.
            return Optional.empty();
        }
        return launch.onlyByBuild()
                .or(() -> Optional.ofNullable(
                        Objects.requireNonNull(stored).bans().get(launch.suite())))
                .or(() -> Stream.ofNullable(jvm)
                        .flatMap(seen -> seen.bothPaths().stream())
                        .filter(entry -> !build.keepsCurrent(entry))
                        .map(entry -> "it needs " + entry.getFileName() + " to be packaged")
                        .findFirst());
    }

    /** Forgets the launches, and why some were not replayed. */
    void clear() {
        stored = null;
    }

    /**
     * Takes what a run of all suites but the {@code skipped} has seen. Where the launches were unknown, none may be
     * skipped.
     */
    void update(List<ObservedLaunch> seen, Set<SuiteId> skipped) {
        if (stored == null && !skipped.isEmpty()) {
            return;
        }
        Stored known = stored == null
                ? new Stored(
                        build.inputs(),
                        declarations,
                        List.of(),
                        Map.of(),
                        BuildScripts.ofModules(
                                project.modules().stream()
                                        .map(ProjectModule::folder)
                                        .toList(),
                                build.folder()))
                : stored;
        Map<SuiteId, ObservedLaunch> launches = new LinkedHashMap<>();
        known.launches().forEach(launch -> launches.put(launch.suite(), launch));
        launches.keySet()
                .retainAll(Sets.union(
                        skipped, seen.stream().map(ObservedLaunch::suite).collect(Collectors.toSet())));
        // What was seen whole before still holds.
        seen.forEach(launch -> launches.merge(
                launch.suite(),
                hasOnlyOwnClasses(launch) ? launch : launch.asIncomplete(),
                (before, now) -> now.complete() || !before.complete() ? now : before));
        stored = new Stored(
                known.inputs(), known.declarations(), List.copyOf(launches.values()), known.bans(), known.scripts());
        cache.write(FILE, stored);
    }

    /** No declaration would show a new test in a library, or in classes that only the test step compiles. */
    private boolean hasOnlyOwnClasses(ObservedLaunch launch) {
        return declarations.keySet().containsAll(launch.roots());
    }

    /** The suite is not replayed until the build's inputs change, or the tests are recorded again. */
    void ban(SuiteId suite, String why) {
        if (stored != null) {
            Map<SuiteId, String> bans = new TreeMap<>(stored.bans());
            bans.put(suite, why);
            stored = new Stored(stored.inputs(), stored.declarations(), stored.launches(), bans, stored.scripts());
            cache.write(FILE, stored);
        }
    }

    void addWritten(Set<Path> files) {
        writtenByTests.add(files, project, build.inputs());
    }
}
