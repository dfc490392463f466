package dev.barbell.benchmark;

import com.google.common.collect.Iterables;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Walks a repository's commits. One clone has the build run all tests, and another has Barbell run the affected ones.
 */
final class HistoryWalk {
    /** How a walk has begun. {@code classes} are the checksums of the build's classes. */
    private record Start(boolean ekstaziRuns, Map<String, String> classes) {}

    /** What the build and Barbell have done at a commit. {@code selection} is absent if the build ran no tests. */
    private record Timed(
            HistoryStep.@Nullable Selection selection,
            List<String> failing,
            List<String> missed,
            Map<String, String> classes) {}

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
     * more seeds. Barbell meets those last, so that no timed run has to compile what a seed has left.
     */
    List<HistoryStep> walk(List<String> commits, int seeds) throws IOException, InterruptedException {
        List<String> later = commits.subList(1, commits.size());
        SeededFailures failures = new SeededFailures(name, built, results, seeds);
        List<List<SeededFailures.Tried>> tried = new ArrayList<>();
        for (String commit : later) {
            tried.add(failures.on(commit, tried.size() + 1));
        }
        List<Timed> timed = timeAll(commits);
        List<HistoryStep> steps = new ArrayList<>();
        for (String commit : later) {
            Timed own = timed.get(steps.size());
            List<SeededFailures.Tried> ofCommit = own.selection() == null ? List.of() : tried.get(steps.size());
            HistoryStep.Seeded[] seeded = results.of(
                            name + "." + commit + ".seeded",
                            true,
                            HistoryStep.Seeded[].class,
                            () -> tryAll(commit, ofCommit, own.failing()))
                    .orElseThrow();
            steps.add(new HistoryStep(commit, own.selection(), own.missed(), List.of(seeded)));
        }
        return steps;
    }

    private List<Timed> timeAll(List<String> commits) throws IOException, InterruptedException {
        Start start = results.of(name + "." + commits.get(0) + ".start", true, Start.class, () -> start(commits.get(0)))
                .orElseThrow();
        List<Timed> all = new ArrayList<>();
        for (String commit : commits.subList(1, commits.size())) {
            String previous = commits.get(all.size());
            Map<String, String> classes =
                    all.isEmpty() ? start.classes() : Iterables.getLast(all).classes();
            all.add(results.of(name + "." + commit + ".timed", true, Timed.class, () -> {
                        copy(storeAt(previous), store());
                        Timed timed = time(commit, classes, start.ekstaziRuns());
                        copy(store(), storeAt(commit));
                        return timed;
                    })
                    .orElseThrow());
        }
        return all;
    }

    private Start start(String commit) throws IOException, InterruptedException {
        checkOut(commit);
        if (!FullBuild.in(built.folder(), "test", Map.of()).ranTests()) {
            throw new IllegalStateException(
                    "Maven cannot run the tests of " + name + " at " + commit + ". Start at another commit.");
        }
        TimedRun.of(selecting.folder(), "record", List.of(barbell.toString(), "record"))
                .succeeded();
        copy(store(), storeAt(commit));
        FullBuild ekstazi = ekstazi();
        boolean hasKeptData;
        try (Stream<Path> files = Files.walk(peer.folder())) {
            hasKeptData = files.anyMatch(file -> file.toString().endsWith(".clz"));
        }
        return new Start(ekstazi.ranTests() && hasKeptData, ClassLevelSelection.classesIn(built.folder()));
    }

    private FullBuild ekstazi() throws IOException, InterruptedException {
        return FullBuild.in(peer.folder(), Peers.EKSTAZI + ":ekstazi", Peers.EKSTAZI_ENVIRONMENT);
    }

    private void checkOut(String commit) throws IOException, InterruptedException {
        for (GitClone clone : List.of(built, selecting, peer)) {
            clone.checkOut(commit);
        }
    }

    private Timed time(String commit, Map<String, String> before, boolean withEkstazi)
            throws IOException, InterruptedException {
        checkOut(commit);
        FullBuild build = FullBuild.in(built.folder(), "test", Map.of());
        if (!build.ranTests()) {
            return new Timed(null, List.of(), List.of(), before);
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
                secondsOf(now, test -> testClasses.contains(ShortNames.topLevel(test.className()))),
                build.seconds(),
                run.seconds(),
                withEkstazi ? ekstazi().seconds() : null);
        List<String> failing = build.outcomes().failed();
        return new Timed(selection, failing, run.missed(failing), after);
    }

    private HistoryStep.Seeded[] tryAll(String commit, List<SeededFailures.Tried> seeds, List<String> failingAnyway)
            throws IOException, InterruptedException {
        selecting.checkOut(commit);
        List<HistoryStep.Seeded> seeded = new ArrayList<>();
        for (SeededFailures.Tried tried : seeds) {
            List<String> failing = tried.failing().stream()
                    .filter(method -> !failingAnyway.contains(method))
                    .toList();
            if (!failing.isEmpty()) {
                copy(storeAt(commit), store());
                seeded.add(tryOut(tried.seed(), failing));
            }
        }
        return seeded.toArray(HistoryStep.Seeded[]::new);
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
                                result -> ShortNames.topLevel(result.test().className()),
                                TestResult::setUpSeconds,
                                Math::max))
                        .values()
                        .stream()
                        .mapToDouble(Double::doubleValue)
                        .sum();
    }

    private HistoryStep.Seeded tryOut(Seed seed, List<String> failing) throws IOException, InterruptedException {
        try (Edits edits = seed.applyTo(selecting)) {
            List<String> order = new ProjectSession(selecting.folder())
                    .storedAnalysis(Progress.SILENT).orElseThrow().order(OrderRequest.USUAL).tests().stream()
                            .map(test -> Outcomes.methodOf(test.getKey().name()))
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

    /** Barbell's data as it was after its run on a commit. */
    private Path storeAt(String commit) {
        return results.home().resolve(name + "." + commit + ".store");
    }

    private static void copy(Path from, Path to) throws IOException {
        FileUtils.deleteDirectory(to.toFile());
        FileUtils.copyDirectory(from.toFile(), to.toFile());
    }
}
