package dev.barbell.benchmark;

import static dev.barbell.benchmark.Markdown.format;

import com.google.common.collect.Maps;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.evaluation.OrderScore;
import dev.barbell.model.evaluation.StrategyScorer;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.order.RiskRanking;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one subject's mutants say of orders, of verdicts and of π. Each figure on held-out mutants is a mean over the
 * splits.
 *
 * @param lost the share of killed mutants that is lost: by the paper's rule, by {@code redundant}, and by that after
 *     mutation
 */
record MutationTrial(
        String subject,
        MutationTiming timing,
        int tests,
        int mutants,
        Map<String, OrderScore> scores,
        List<Double> lost,
        PiClaim pi) {
    private static final int SPLITS = 10;
    private static final List<Strategy> ORDERS =
            List.of(Strategy.MFWA, Strategy.MFWA_PER_SECOND, Strategy.RI_TCP, Strategy.AUTO, Strategy.RANDOM);

    static MutationTrial of(Subject subject, Path folder, MutationTiming timing) throws IOException {
        String scope = Objects.requireNonNull(subject.mutated());
        RecordingAnalysis analysis =
                new ProjectSession(folder).storedAnalysis(Progress.SILENT).orElseThrow();
        Recording whole = analysis.recording();
        Recording recording = HeldOut.within(whole, scope);
        List<MutatedFile> files = new MutantStore(new Store(folder)).read();
        Analysis model = RiskRanking.of(recording);
        Verdicts verdicts = Verdicts.of(whole);
        Map<String, List<OrderScore>> scores = new LinkedHashMap<>();
        double[] lost = new double[3];
        for (int seed = 1; seed <= SPLITS; seed++) {
            HeldOut split = HeldOut.split(recording, files, seed);
            StrategyScorer trial = new StrategyScorer(
                    new Prioritizer(new OrderingInputs(recording, model, split::known, 2), analysis.impact()),
                    List.of(split.faults()));
            for (Strategy strategy : ORDERS) {
                trial.timelines(strategy, split.faults(), (long) seed * StrategyScorer.SHUFFLES)
                        .forEach(order -> scores.computeIfAbsent(strategy.toString(), same -> new ArrayList<>())
                                .add(OrderScore.of(order, split.faults())));
            }
            lost[0] += split.lostWithout(verdicts.tests().stream()) / SPLITS;
            lost[1] += split.lostWithout(redundant(verdicts)) / SPLITS;
            lost[2] += split.lostWithout(redundant(verdicts.checkedBy(split.known(), recording))) / SPLITS;
        }
        KillMatrix all = new KillMatrix(recording, files);
        return new MutationTrial(
                subject.name(),
                timing,
                recording.tests().size(),
                all.mutants().size(),
                new LinkedHashMap<>(Maps.transformValues(scores, OrderScore::mean)),
                Arrays.stream(lost).boxed().toList(),
                PiClaim.of(recording, all, scope));
    }

    private static Stream<TestVerdict> redundant(Verdicts verdicts) {
        return verdicts.tests().stream().filter(verdict -> verdict.grade() == Grade.REDUNDANT);
    }

    static String tables(List<MutationTrial> trials) {
        return table(
                        trials,
                        "Tests | Mutants | `mfwa` | `mfwa-per-second` | `ri-tcp` | `auto` | `random`",
                        each -> format("%,d | %,d | ", each.tests(), each.mutants())
                                + each.scores().values().stream()
                                        .map(score -> format("%.1f%%, %.3f", score.efficiency(), score.apfdc()))
                                        .collect(Collectors.joining(" | ")))
                + table(
                        trials,
                        "The paper's rule | `redundant` | After mutation",
                        each -> each.lost().stream()
                                .map(share -> format("%.2f%%", 100 * share))
                                .collect(Collectors.joining(" | ")))
                + table(
                        trials,
                        "Sets | Lowest quarter: π, kills | Highest quarter: π, kills | Rank correlation",
                        each -> format(
                                "%d | %.3f, %.1f | %.3f, %.1f | %.2f",
                                each.pi().sets(),
                                each.pi().lowPi(),
                                each.pi().killsAtLowPi(),
                                each.pi().highPi(),
                                each.pi().killsAtHighPi(),
                                each.pi().correlation()))
                + table(
                        trials,
                        "Recording | With states | Ratio | PIT's plug-in | `mutate` | Ratio",
                        each -> format(
                                "%.1f s | %.1f s | %.2f | %.0f s | %.0f s | %.2f",
                                each.timing().plainRecording(),
                                each.timing().withStates(),
                                each.timing().withStates() / each.timing().plainRecording(),
                                each.timing().plugIn(),
                                each.timing().barbell(),
                                each.timing().barbell() / each.timing().plugIn()));
    }

    private static String table(List<MutationTrial> trials, String header, Function<MutationTrial, String> cells) {
        return Markdown.table(trials, MutationTrial::subject, header, cells);
    }
}
