package dev.barbell.benchmark;

import com.google.common.collect.Iterables;
import dev.barbell.core.OrderRequest;
import dev.barbell.core.Ranker;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Walks a repository's commits. One clone has the build run all tests, and another has Barbell run the affected ones.
 */
final class HistoryWalk {
    /** It attaches to Maven's own JVM, which Java 9 forbade by default. */
    private static final Map<String, String> FOR_EKSTAZI = Map.of("MAVEN_OPTS", "-Djdk.attach.allowAttachSelf=true");

    /** How a walk has begun. {@code classes} are the checksums of the build's classes. */
    private record Start(boolean ekstaziRuns, Map<String, String> classes) {}

    private record Stored(HistoryStep step, Map<String, String> classes) {}

    private final String name;
    private final Path barbell;
    private final Results results;
    private final GitClone built;
    private final GitClone selecting;
    private final GitClone peer;

    HistoryWalk(Path repository, Path barbell, Results results) throws IOException, InterruptedException {
        name = String.valueOf(repository.getFileName());
        this.barbell = barbell;
        this.results = results;
        built = GitClone.of(repository, results.home().resolve(name + "-built"));
        selecting = GitClone.of(repository, results.home().resolve(name + "-barbell"));
        peer = GitClone.of(repository, results.home().resolve(name + "-ekstazi"));
    }

    /**
     * {@code commits} are in their order, and the first is only recorded. Each other gets its reverted fix, and so many
     * more seeds.
     */
    List<HistoryStep> walk(List<String> commits, int seeds) throws IOException, InterruptedException {
        SeededFailures failures = new SeededFailures(name, built, results, seeds);
        Map<String, List<SeededFailures.Tried>> tried = new HashMap<>();
        for (int i = 1; i < commits.size(); i++) {
            tried.put(commits.get(i), failures.on(commits.get(i), i));
        }
        Start start = results.of(name + "." + commits.get(0) + ".start", true, Start.class, () -> start(commits.get(0)))
                .orElseThrow();
        Map<String, String> classes = start.classes();
        List<HistoryStep> steps = new ArrayList<>();
        for (String commit : commits.subList(1, commits.size())) {
            Map<String, String> before = classes;

            Stored stored = results.of(
                            name + "." + commit,
                            true,
                            Stored.class,
                            () -> step(commit, before, start.ekstaziRuns(), tried.getOrDefault(commit, List.of())))
                    .orElseThrow();
            steps.add(stored.step());
            classes = stored.classes();
        }
        return steps;
    }

    private Start start(String commit) throws IOException, InterruptedException {
        checkOut(commit);
        if (!FullBuild.in(built.folder(), "test", Map.of()).ranTests()) {
            throw new IllegalStateException(
                    "Maven cannot run the tests of " + name + " at " + commit + ". Start at another commit.");
        }
        TimedRun.of(selecting.folder(), "record", List.of(barbell.toString(), "record"))
                .succeeded();
        save();
        FullBuild ekstazi = ekstazi();
        boolean hasKeptData;
        try (Stream<Path> files = Files.walk(peer.folder())) {
            hasKeptData = files.anyMatch(file -> file.toString().endsWith(".clz"));
        }
        return new Start(ekstazi.ranTests() && hasKeptData, ClassLevelSelection.classesIn(built.folder()));
    }

    private FullBuild ekstazi() throws IOException, InterruptedException {
        return FullBuild.in(peer.folder(), Peers.EKSTAZI + ":ekstazi", FOR_EKSTAZI);
    }

    private void checkOut(String commit) throws IOException, InterruptedException {
        for (GitClone clone : List.of(built, selecting, peer)) {
            clone.checkOut(commit);
        }
    }

    private Stored step(
            String commit, Map<String, String> before, boolean withEkstazi, List<SeededFailures.Tried> seeds)
            throws IOException, InterruptedException {
        checkOut(commit);
        // A walk that was stopped may have got halfway through this commit.
        copy(saved(), store());
        FullBuild build = FullBuild.in(built.folder(), "test", Map.of());
        if (!build.ranTests()) {
            return new Stored(new HistoryStep(commit, null, List.of(), List.of()), before);
        }
        Map<String, String> after = ClassLevelSelection.classesIn(built.folder());
        Recording recorded = new Store(selecting.folder()).read().orElseThrow();
        AffectedRun run = AffectedRun.in(selecting.folder(), barbell);
        if (run.code() > 1) {
            throw new IllegalStateException(
                    "Barbell has not run the tests of " + name + " at " + commit + ". See its log.");
        }
        Set<String> testClasses = ClassLevelSelection.of(recorded, before, after, run.tests());
        Recording now = new Store(selecting.folder()).read().orElseThrow();
        Set<String> ran = run.tests().stream().map(AffectedRun.Row::id).collect(Collectors.toSet());
        TestIds ids = now.ids();
        HistoryStep.Selection selection = new HistoryStep.Selection(
                secondsOf(now, test -> true),
                secondsOf(now, test -> ran.contains(ids.of(test))),
                secondsOf(now, test -> testClasses.contains(Names.topLevel(test.className()))),
                build.seconds(),
                run.seconds(),
                withEkstazi ? ekstazi().seconds() : null);
        Path afterCommit = saved().resolveSibling(name + ".commit");
        copy(store(), afterCommit);
        List<HistoryStep.Seeded> seeded = new ArrayList<>();
        for (SeededFailures.Tried tried : seeds) {
            List<String> failing = tried.failing().stream()
                    .filter(method -> !build.outcomes().failed().contains(method))
                    .toList();
            if (!failing.isEmpty()) {
                seeded.add(tryOut(tried.seed(), failing));
                copy(afterCommit, store());
            }
        }
        save();
        return new Stored(
                new HistoryStep(commit, selection, run.missed(build.outcomes().failed()), seeded), after);
    }

    /** With the set-up of each class that has one of the tests. */
    private static double secondsOf(Recording recording, Predicate<TestMethod> selected) {
        List<TestResult> tests = recording.tests().stream()
                .map(RecordedTest::result)
                .filter(result -> selected.test(result.test()))
                .toList();
        return tests.stream().mapToDouble(TestResult::seconds).sum()
                + tests.stream()
                        .collect(Collectors.toMap(
                                result -> Names.topLevel(result.test().className()),
                                TestResult::setUpSeconds,
                                Math::max))
                        .values()
                        .stream()
                        .mapToDouble(Double::doubleValue)
                        .sum();
    }

    private HistoryStep.Seeded tryOut(Seed seed, List<String> failing) throws IOException, InterruptedException {
        try (Edits edits = seed.applyTo(selecting)) {
            List<String> order =
                    Ranker.read(selecting.folder(), Progress.SILENT)
                            .orElseThrow()
                            .order(OrderRequest.USUAL)
                            .tests()
                            .stream()
                            .map(test -> Outcomes.methodOf(TestMethod.nameIn(test.getKey())))
                            .toList();
            AffectedRun run = AffectedRun.in(selecting.folder(), barbell);
            return new HistoryStep.Seeded(
                    seed.kind(),
                    new TreeSet<>(seed.files().keySet()),
                    failing.size(),
                    run.missed(failing),
                    Iterables.indexOf(order, failing::contains) + 1,
                    run.code());
        }
    }

    private Path store() {
        return selecting.folder().resolve(Store.FOLDER);
    }

    private Path saved() {
        return results.home().resolve(name + ".saved");
    }

    private void save() throws IOException {
        copy(store(), saved());
    }

    private static void copy(Path from, Path to) throws IOException {
        FileUtils.deleteDirectory(to.toFile());
        FileUtils.copyDirectory(from.toFile(), to.toFile());
    }
}
