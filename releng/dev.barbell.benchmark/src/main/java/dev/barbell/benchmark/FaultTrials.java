package dev.barbell.benchmark;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.evaluation.Fault;
import dev.barbell.model.evaluation.Score;
import dev.barbell.model.evaluation.Timeline;
import dev.barbell.model.evaluation.Trial;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.order.Choice;
import dev.barbell.model.order.Lineup;
import dev.barbell.model.order.Orders;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.order.Turn;
import dev.barbell.model.program.Names;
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
    private final Lineup lineup;
    private final Map<Strategy, List<Timeline>> blind = new EnumMap<>(Strategy.class);

    FaultTrials(Subject subject, Path folder) throws IOException {
        this.subject = subject;
        this.folder = folder;
        analysis = new ProjectSession(folder).storedAnalysis(Progress.SILENT).orElseThrow();
        lineup = analysis.lineup();
    }

    FaultTrial.OfSubject on(List<RealFault> faults) throws IOException, InterruptedException {
        if (!analysis.impact().files().isEmpty()) {
            throw new IllegalStateException(folder + " is not as it was recorded. Delete it.");
        }
        HarmlessEdits harmless = HarmlessEdits.of(folder, Charset.forName(subject.encoding()), lineup.recording());
        List<FaultTrial> trials = new ArrayList<>();
        for (RealFault real : faults) {
            List<Turn> revealing = lineup.turns().stream()
                    .filter(turn -> turn.tests().stream().anyMatch(test -> fails(test, real)))
                    .toList();
            Fault fault = new Fault(
                    real.id(),
                    1,
                    lineup.candidates().stream()
                            .filter(test -> fails(test, real))
                            .map(test -> test.test().key())
                            .collect(Collectors.toSet()));
            try (Edits edits = new Edits()) {
                edits.write(real.fileIn(folder), real.source(subject, folder.resolveSibling("")));
                Orders alone = new Orders(lineup, analysis.impact());
                harmless.make(real.id().hashCode(), real.fileIn(folder), edits);
                trials.add(new FaultTrial(
                        real.id(),
                        lineup.analysis().getClasses().stream()
                                .filter(node -> node.getName().equals(real.className()))
                                .mapToDouble(ClassNode::getRisk)
                                .sum(),
                        scores(alone, fault),
                        scores(new Orders(lineup, analysis.impact()), fault),
                        revealing.stream()
                                .filter(turn -> !turn.isAffectedBy(alone.impact()))
                                .map(turn -> turn.first().name())
                                .toList(),
                        seconds(turn -> turn.isAffectedBy(alone.impact())) / seconds(turn -> true)));
            }
        }
        return new FaultTrial.OfSubject(subject.name(), trials);
    }

    private static boolean fails(Candidate test, RealFault fault) {
        return fault.failing().contains(Outcomes.methodOf(test.test().name()));
    }

    private double seconds(Predicate<Turn> counted) {
        return lineup.turns().stream()
                .filter(counted)
                .flatMap(turn -> turn.tests().stream())
                .mapToDouble(test -> test.result().seconds())
                .sum();
    }

    private Map<String, Score> scores(Orders orders, Fault fault) {
        Map<String, Score> scores = new LinkedHashMap<>();
        // mfwa needs states and mutants, so it has a benchmark of its own.
        for (Strategy strategy : Stream.of(Strategy.values())
                .filter(each -> !each.weighsEvents())
                .toList()) {
            Trial trial = new Trial(orders, List.of(List.of(fault)));
            List<Timeline> timelines = strategy == Strategy.OPTIMAL || SEE_CHANGES.contains(strategy)
                    ? trial.timelines(strategy, List.of(fault), 0)
                    : blind.computeIfAbsent(strategy, same -> trial.timelines(strategy, List.of(fault), 0));
            scores.put(
                    strategy.toString(),
                    Score.mean(timelines.stream()
                            .map(order -> Score.of(order, List.of(fault)))
                            .toList()));
        }
        scores.put(NAME_MATCHING, Score.of(Timeline.of(lineup, Strategy.ORIGINAL, byName(orders)), List.of(fault)));
        return scores;
    }

    /** What people do by hand: first the test classes that are named after a changed one. */
    private static List<Choice> byName(Orders orders) {
        List<String> changed = orders.impact().changedClasses().stream()
                .map(Names::withoutPackages)
                .toList();
        Map<Boolean, List<Choice>> named = orders.of(Strategy.ORIGINAL, 0).stream()
                .collect(Collectors.partitioningBy(
                        choice -> changed.stream().anyMatch(choice.test().test().className()::contains)));
        return Stream.of(true, false)
                .flatMap(first -> named.getOrDefault(first, List.of()).stream())
                .toList();
    }
}
