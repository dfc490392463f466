package dev.barbell.core;

import com.google.common.collect.Maps;
import dev.barbell.core.change.Built;
import dev.barbell.core.change.Comparison;
import dev.barbell.core.change.Revision;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.Texts;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.change.Exercises;
import dev.barbell.model.change.Impact;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.order.Lineup;
import dev.barbell.model.order.Orders;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Orders the tests of one recording again and again as the files change. It builds and runs nothing. */
public final class Ranker {
    private final Path root;
    private final Lineup lineup;
    private final Exercises exercises;
    private final WorkingTree tree;
    private final Comparison comparison;

    Ranker(Path root, Recording recording, Analysis analysis, Settings settings, Supplier<KillMatrix> mutants)
            throws IOException {
        this.root = root;
        lineup = new Lineup(recording, analysis, mutants, settings.tupleSize());
        exercises = new Exercises(recording);
        tree = WorkingTree.of(root, recording);
        comparison = new Comparison(tree, new Texts(new Store(root)));
    }

    private Ranker(Path root, Recording recording, Analysis analysis, Settings settings) throws IOException {
        this(root, recording, analysis, settings, () -> new MutantStore(new Store(root)).matrixOf(recording));
    }

    /** Nothing if there is no recording. */
    public static Optional<Ranker> read(Path root, Progress progress) throws IOException {
        Store store = new Store(root);
        String stamp = store.stamp();
        progress.stage("Reading the recording", Progress.UNKNOWN);
        Optional<Recording> recording = store.read();
        return recording.isEmpty() ? Optional.empty() : Optional.of(of(root, recording.get(), stamp, progress));
    }

    public static Ranker of(Path root, Recording recording, String stamp, Progress progress) throws IOException {
        return new Ranker(
                root, recording, new Rankings(root).analysisOf(recording, stamp, progress), Settings.of(root));
    }

    /** With risks that may be a few runs old, which saves working them out again. */
    public static Optional<Ranker> withRecentRisks(Path root, Recording recording) throws IOException {
        Optional<Analysis> recent = new Rankings(root).recentOf(recording);
        return recent.isEmpty()
                ? Optional.empty()
                : Optional.of(new Ranker(root, recording, recent.get(), Settings.of(root)));
    }

    public Lineup lineup() {
        return lineup;
    }

    /** The files as the last order saw them. */
    public WorkingTree tree() {
        return tree;
    }

    /** Does the work that the first change would otherwise wait for. */
    public synchronized void prepare() {
        exercises.prepare();
    }

    public synchronized Orders orders(@Nullable Revision since) throws IOException {
        tree.scan();
        return new Orders(lineup, new Impact(exercises, comparison.sources(lineup.recording(), since, null)));
    }

    /** Whether a file has changed, or a test has failed and may pass by now. */
    boolean needsRefresh(Impact impact) {
        return impact.isStale()
                || lineup.turns().stream().anyMatch(turn -> turn.isAffectedBy(impact))
                || lineup.candidates().stream()
                        .anyMatch(test -> impact.on(test.test()).outdated());
    }

    public synchronized Order order(OrderRequest request) throws IOException {
        return order(request, orders(request.since()));
    }

    /** The same once the build has run, on the files as they were before it started. */
    public synchronized Order order(OrderRequest request, Built built) throws IOException {
        return order(
                request,
                new Orders(
                        lineup, new Impact(exercises, comparison.sources(lineup.recording(), request.since(), built))));
    }

    private Order order(OrderRequest request, Orders orders) throws IOException {
        Strategy strategy = request.strategyIn(root);
        List<RankedTest> tests = lineup.ranked(strategy, orders.of(strategy, request.seed()), orders.impact());
        return new Order(
                Ranking.of(lineup.analysis(), orders.impact()),
                strategy,
                tests,
                Maps.filterValues(
                        lineup.candidates().stream()
                                .collect(Collectors.toMap(
                                        test -> test.test().key(),
                                        test -> orders.impact().on(test.test()).because(test.recorded()))),
                        reasons -> !reasons.isEmpty()),
                orders.impact(),
                strategy.weighsEvents() ? Optional.of(lineup.eventWeights()) : Optional.empty());
    }
}
