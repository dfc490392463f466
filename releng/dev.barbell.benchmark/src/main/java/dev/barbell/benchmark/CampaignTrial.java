package dev.barbell.benchmark;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.injection.CampaignContext;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.injection.TrialRunner;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.TrialEffect;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One subject's campaign, and a seeded sample of its trials made in both ways: in one JVM, and in a new JVM for each.
 *
 * @param seconds of the campaign, with its golden runs
 * @param agreeing the trials of the sample whose effect, σ and τ in a new JVM are the campaign's
 */
record CampaignTrial(
        String subject,
        String root,
        int pathMethods,
        int pathVariables,
        int variables,
        int trials,
        Map<TrialEffect, Integer> effects,
        double seconds,
        int sample,
        double secondsInNewJvms,
        int agreeing) {
    /** A longer path is sampled evenly along P(fault). */
    private static final int MOST_VARIABLES = 150;

    private static final int SAMPLE = 40;

    static CampaignTrial of(Subject subject, Path folder) throws IOException, InterruptedException {
        try (ReliabilityOperations operations = QuietHost.reliability(folder);
                Closeable lock = prepared(operations, folder)) {
            ReliabilityAnalysis reliability = operations.analyze();
            CriticalPath path = reliability.pathFrom("");
            int all = path.variables().size();
            int count = Math.min(all, MOST_VARIABLES);
            List<PathVariable> targets = IntStream.range(0, count)
                    .mapToObj(i -> path.variables().get(i * all / count))
                    .toList();
            Campaign.Terms terms =
                    CampaignRequest.Faults.USUAL.on(path, reliability.analysis().recording());
            CampaignContext campaignContext = operations.campaignContext(reliability, path, terms);
            CampaignRun.Summary summary = new CampaignRun(
                            new CampaignRequest(
                                    "",
                                    true,
                                    all,
                                    CampaignRequest.USUAL_TRIALS,
                                    CampaignRequest.Faults.USUAL,
                                    null,
                                    null,
                                    1,
                                    true),
                            terms,
                            Progress.SILENT)
                    .run(new CampaignStore(new Store(folder)), targets, () -> campaignContext);
            summary.notes().forEach(System.err::println);
            List<Injection> counted = summary.campaign().trials().stream()
                    .filter(trial -> trial.effect() != TrialEffect.VOID)
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(counted, new Random(1));
            List<Injection> sample = counted.subList(0, Math.min(SAMPLE, counted.size()));
            Map<String, PathVariable> byId = Maps.uniqueIndex(targets, PathVariable::id);
            int agreeing = 0;
            Stopwatch watch = Stopwatch.createUnstarted();
            try (TrialRunner trialRunner = campaignContext.newBench()) {
                for (Injection trial : sample) {
                    watch.start();
                    Injection alone =
                            trialRunner.run(Objects.requireNonNull(byId.get(trial.variable())), trial.number());
                    trialRunner.endJvms();
                    watch.stop();
                    agreeing += alone.equals(trial) ? 1 : 0;
                    if (!alone.equals(trial)) {
                        System.err.println("In the campaign: " + trial + "\nIn a new JVM: " + alone);
                    }
                }
            }
            return new CampaignTrial(
                    subject.name(),
                    ShortNames.ofMethod(path.root().key()),
                    path.methods().size(),
                    all,
                    (int) counted.stream().map(Injection::variable).distinct().count(),
                    counted.size(),
                    summary.campaign().trials().stream()
                            .collect(Collectors.toMap(Injection::effect, trial -> 1, Integer::sum, TreeMap::new)),
                    summary.time().toMillis() / 1e3,
                    sample.size(),
                    watch.elapsed().toMillis() / 1e3,
                    agreeing);
        }
    }

    /** The static analysis takes the lock itself. */
    private static Closeable prepared(ReliabilityOperations operations, Path folder)
            throws IOException, InterruptedException {
        operations.analyze();
        return new Store(folder).lock();
    }

    static String tables(List<CampaignTrial> trials) {
        List<TrialEffect> effects = List.of(TrialEffect.values());
        return Markdown.table(
                        trials,
                        CampaignTrial::subject,
                        "Root | Path: methods, variables | Variables measured | "
                                + effects.stream().map(TrialEffect::label).collect(Collectors.joining(" | ")),
                        each -> Markdown.format(
                                        "`%s` | %,d, %,d | %d | ",
                                        each.root, each.pathMethods, each.pathVariables, each.variables)
                                + effects.stream()
                                        .map(effect -> Markdown.format("%,d", each.effects.getOrDefault(effect, 0)))
                                        .collect(Collectors.joining(" | ")))
                + Markdown.table(
                        trials,
                        CampaignTrial::subject,
                        "Trials | Time | A second | With a JVM for each | Ratio | Same result",
                        each -> Markdown.format(
                                "%,d | %.0f s | %.1f | %.2f | %.1f | %d of %d",
                                each.trials,
                                each.seconds,
                                each.trials / each.seconds,
                                each.sample / each.secondsInNewJvms,
                                each.trials / each.seconds * each.secondsInNewJvms / each.sample,
                                each.agreeing,
                                each.sample));
    }
}
