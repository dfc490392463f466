package dev.barbell.benchmark;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.evaluation.KnownFault;
import dev.barbell.model.evaluation.OrderScore;
import dev.barbell.model.evaluation.OrderTimeline;
import dev.barbell.model.evaluation.StrategyScorer;
import dev.barbell.model.order.CandidateTest;
import dev.barbell.model.order.ExplainedTest;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.order.TestGroup;
import dev.barbell.model.program.ShortNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Scores every strategy on a subject's faults. Each sees the recording from before the fault, and the sources after it.
 */
final class FaultTrials {
    static final String NAME_MATCHING = "name matching";

    private static final Set<Strategy> SEE_CHANGES =
            Set.of(Strategy.AUTO, Strategy.TOTAL_CHANGE, Strategy.ADDITIONAL_CHANGE, Strategy.FAILED_CHANGED_QUICKEST);

    private final Subject subject;
    private final Path folder;
    private final RecordingAnalysis analysis;
    private final OrderingInputs orderingInputs;
    private final Map<Strategy, List<OrderTimeline>> blind = new EnumMap<>(Strategy.class);

    FaultTrials(Subject subject, Path folder) throws IOException {
        this.subject = subject;
        this.folder = folder;
        analysis = new ProjectSession(folder).storedAnalysis(Progress.SILENT).orElseThrow();
        orderingInputs = analysis.orderingInputs();
    }

    FaultTrial.OfSubject on(List<RealFault> faults) throws IOException, InterruptedException {
        if (!analysis.impact().files().isEmpty()) {
            throw new IllegalStateException(folder + " is not as it was recorded. Delete it.");
        }
        HarmlessEdits harmless =
                HarmlessEdits.of(folder, Charset.forName(subject.encoding()), orderingInputs.recording());
        List<FaultTrial> trials = new ArrayList<>();
        for (RealFault real : faults) {
            List<TestGroup> revealing = orderingInputs.groups().stream()
                    .filter(group -> group.tests().stream().anyMatch(test -> fails(test, real)))
                    .toList();
            KnownFault fault = new KnownFault(
                    real.id(),
                    1,
                    orderingInputs.candidates().stream()
                            .filter(test -> fails(test, real))
                            .map(test -> test.test().key())
                            .collect(Collectors.toSet()));
            try (Edits edits = new Edits()) {
                edits.write(real.fileIn(folder), real.source(subject, folder.resolveSibling("")));
                Prioritizer alone = new Prioritizer(orderingInputs, analysis.impact());
                harmless.make(real.id().hashCode(), real.fileIn(folder), edits);
                trials.add(new FaultTrial(
                        real.id(),
                        orderingInputs.analysis().getClasses().stream()
                                .filter(node -> node.getName().equals(real.className()))
                                .mapToDouble(ClassNode::getRisk)
                                .sum(),
                        scores(alone, fault),
                        scores(new Prioritizer(orderingInputs, analysis.impact()), fault),
                        revealing.stream()
                                .filter(group -> !group.isAffectedBy(alone.impact()))
                                .map(group -> group.first().name())
                                .toList(),
                        seconds(group -> group.isAffectedBy(alone.impact())) / seconds(group -> true)));
            }
        }
        return new FaultTrial.OfSubject(subject.name(), trials);
    }

    private static boolean fails(CandidateTest test, RealFault fault) {
        return fault.failing().contains(Outcomes.methodOf(test.test().name()));
    }

    private double seconds(Predicate<TestGroup> counted) {
        return orderingInputs.groups().stream()
                .filter(counted)
                .flatMap(group -> group.tests().stream())
                .mapToDouble(test -> test.result().seconds())
                .sum();
    }

    private Map<String, OrderScore> scores(Prioritizer orders, KnownFault fault) {
        Map<String, OrderScore> scores = new LinkedHashMap<>();
        // mfwa needs states and mutants, so it has a benchmark of its own.
        for (Strategy strategy : Stream.of(Strategy.values())
                .filter(each -> !each.weighsEvents())
                .toList()) {
            StrategyScorer trial = new StrategyScorer(orders, List.of(List.of(fault)));
            List<OrderTimeline> timelines = strategy == Strategy.OPTIMAL || SEE_CHANGES.contains(strategy)
                    ? trial.timelines(strategy, List.of(fault), 0)
                    : blind.computeIfAbsent(strategy, same -> trial.timelines(strategy, List.of(fault), 0));
            scores.put(
                    strategy.toString(),
                    OrderScore.mean(timelines.stream()
                            .map(order -> OrderScore.of(order, List.of(fault)))
                            .toList()));
        }
        scores.put(
                NAME_MATCHING,
                OrderScore.of(OrderTimeline.of(orderingInputs, Strategy.ORIGINAL, byName(orders)), List.of(fault)));
        return scores;
    }

    /** What people do by hand: first the test classes that are named after a changed one. */
    private static List<ExplainedTest> byName(Prioritizer orders) {
        List<String> changed = orders.impact().changedClasses().stream()
                .map(ShortNames::withoutPackages)
                .toList();
        Map<Boolean, List<ExplainedTest>> named = orders.of(Strategy.ORIGINAL, 0).stream()
                .collect(Collectors.partitioningBy(
                        choice -> changed.stream().anyMatch(choice.test().test().className()::contains)));
        return Stream.of(true, false)
                .flatMap(first -> named.getOrDefault(first, List.of()).stream())
                .toList();
    }
}
