package dev.barbell.core;

import com.google.common.base.Suppliers;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.Store;
import dev.barbell.model.change.Impact;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.HotSpot;
import dev.barbell.model.diversity.Scope;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathCoverage;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.program.Names;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.Verdicts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a stored recording says of paths, diversity, mutants and tests that add nothing. Each part is computed when it
 * is first asked for. Any thread may ask.
 */
public final class Findings {
    private final Path root;
    private final Recording recording;
    private final Ranking ranking;
    private final Settings settings;
    private final Supplier<PathCoverage> coverage;
    private final Supplier<Verdicts> verdicts;
    private final Supplier<Diversity> diversity;
    private final Supplier<KillMatrix> mutants;
    private @Nullable Ranker ranker;

    private Findings(Path root, Recording recording, Ranking ranking, Settings settings) {
        this.root = root;
        this.recording = recording;
        this.ranking = ranking;
        this.settings = settings;
        mutants = Suppliers.memoize(() -> new MutantStore(new Store(root)).matrixOf(recording));
        diversity = Suppliers.memoize(() -> new Diversity(recording, 0));
        coverage = Suppliers.memoize(() -> new PathCoverage(recording));
        verdicts = Suppliers.memoize(() -> Verdicts.of(recording).checkedBy(mutants()));
    }

    /** Nothing if there is no recording, or only one of format 1, which has no paths. */
    public static Optional<Findings> read(Path root, Progress progress) throws IOException {
        Settings settings = Settings.of(root);
        Store store = new Store(root);
        String stamp = store.stamp();
        progress.stage("Reading the recording", Progress.UNKNOWN);
        Optional<Recording> recording =
                store.read().filter(found -> found.program().hasPaths());
        if (recording.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                new Findings(root, recording.get(), new Rankings(root).of(recording.get(), stamp, progress), settings));
    }

    /** Changes whenever {@link #read} would give other findings, staleness aside. */
    public static String stamp(Path root) throws IOException {
        return new Store(root).stamp() + new MutantStore(new Store(root)).stamp() + Settings.of(root);
    }

    public Recording recording() {
        return recording;
    }

    public Ranking ranking() {
        return ranking;
    }

    /** How the files differ from the recording by now. */
    public Impact impact() throws IOException {
        return ranker().orders(null).impact();
    }

    public synchronized Ranker ranker() throws IOException {
        if (ranker == null) {
            ranker = new Ranker(root, recording, ranking.analysis(), settings, mutants);
        }
        return ranker;
    }

    public Settings settings() {
        return settings;
    }

    public PathCoverage coverage() {
        return coverage.get();
    }

    /** The methods and lambdas that the settings report on: those of the riskiest classes first. */
    public List<BodyPaths> bodies() {
        Map<String, Double> risks = riskByClass();
        return coverage().bodies().stream()
                .filter(body -> settings.reportsOn(body.place().file()))
                .sorted(Comparator.comparingDouble(body -> -risks.getOrDefault(classOf(body), 0.0)))
                .toList();
    }

    public KillMatrix mutants() {
        return mutants.get();
    }

    /** With 0 for a conditional that a test did not reach. */
    public Diversity diversity() {
        return diversity.get();
    }

    /** Those of a scope's methods that the settings report on. */
    public List<HotSpot> hotSpots(Diversity of, Scope scope) {
        return of.hotSpots(
                scope.on(Scope.Level.METHOD)
                        .filter(method -> !method.decisions().isEmpty()
                                && settings.reportsOn(of.firstIn(method).place().file())),
                riskByClass());
    }

    public Map<String, Double> riskByClass() {
        return ranking.riskByClass();
    }

    public String classOf(BodyPaths body) {
        return recording.program().methods().get(body.place().method()).className();
    }

    /** Refuses a body whose paths are not known. */
    public BodyPaths pathsOf(Program.Place body) {
        List<TakenRegion> regions = coverage().regionsOf(new Lookup(recording).probed(body));
        if (regions.isEmpty()) {
            throw new InputException(
                    Names.ofBody(body.body())
                            + " is an initializer or has calls that JDT cannot resolve, so it has no paths. Choose another method.");
        }
        return new BodyPaths(regions);
    }

    /** Refuses a tree that is too large. */
    public PathTree tree(BodyPaths entry, PathTree.Opening opening) {
        return PathTree.of(coverage(), entry, opening)
                .orElseThrow(() -> new InputException(String.format(
                        Locale.ROOT,
                        "That opens more than %,d callees and loops under %s. Choose a smaller depth.",
                        PathTree.MOST_REGIONS,
                        entry.name())));
    }

    /** Without those on the tests that the settings keep. */
    public Verdicts verdicts() {
        Verdicts all = verdicts.get();
        return new Verdicts(
                all.tests().stream()
                        .filter(verdict -> !settings.kept().contains(verdict.id()))
                        .toList(),
                all.partly().stream()
                        .filter(verdict ->
                                !settings.kept().contains(verdict.subject().testId()))
                        .toList(),
                all.unjudged());
    }

    /** The keys of the redundant tests that a run can leave out. A class that declares its order stays whole. */
    public Set<String> skippable() {
        return verdicts().tests().stream()
                .filter(verdict -> verdict.grade() == Grade.REDUNDANT)
                .map(verdict -> verdict.test().test())
                .filter(test -> test.group() == null && !test.isProgram())
                .map(TestMethod::key)
                .collect(Collectors.toSet());
    }

    /** The names of the bodies that an invocation entered, in order. */
    public List<String> callsOf(RecordedTest test, Footprint.Invocation invocation) {
        Program program = recording.version(test.footprint().codeVersion());
        CallSequence sequence = invocation.trace().sequence();
        return IntStream.range(0, Math.min(sequence.length(), CallSequence.LIMIT))
                .mapToObj(i ->
                        Names.ofBody(program.places().get(sequence.bodyAt(i)).body()))
                .toList();
    }
}
