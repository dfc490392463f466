package dev.barbell.model.order;

import dev.barbell.model.recording.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Ri-TCP's first pass by risk added per second. The tests that add none follow class by class, so that each class is
 * set up once more at most.
 */
final class RiskPerSecond {
    /** What it costs to ask JUnit for one test. It also keeps the clock's noise from deciding between quick ones. */
    private static final double REQUEST_SECONDS = 0.002;

    private RiskPerSecond() {}

    static List<Choice> order(Lineup lineup) {
        List<Turn> turns = lineup.turns();
        List<RoaringBitmap> sets =
                turns.stream().map(turn -> turn.union(Candidate::barbells)).toList();
        double[] costs = turns.stream()
                .mapToDouble(turn -> turn.seconds() + REQUEST_SECONDS)
                .toArray();
        List<Turn> adding = new ArrayList<>();
        IdentityHashMap<Turn, String> reasons = new IdentityHashMap<>();
        Reasons words = new Reasons(lineup.analysis().getBarbells());
        RoaringBitmap covered = new RoaringBitmap();
        for (GreedyOrder.Pick pick : GreedyOrder.firstRound(sets, lineup.risks(), costs)) {
            RoaringBitmap fresh = RoaringBitmap.andNot(sets.get(pick.index()), covered);
            covered.or(fresh);
            adding.add(turns.get(pick.index()));
            reasons.put(
                    turns.get(pick.index()),
                    words.ofAdding(
                            lineup.risks().real(pick.gain()), lineup.risks().heaviestOf(fresh), 1));
        }
        Stream<Turn> rest = turns.stream()
                .filter(turn -> !reasons.containsKey(turn))
                .collect(Collectors.groupingBy(Turn::classKey, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ofClass -> Map.entry(riskPerSecond(ofClass), ofClass))
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .flatMap(entry -> entry.getValue().stream());
        return Stream.concat(AutoOrder.withSetUpShared(adding).stream(), rest)
                .flatMap(turn ->
                        turn
                                .because(reasons.getOrDefault(turn, withoutNewRisk(turn)) + "; " + turn.timeInWords())
                                .stream())
                .toList();
    }

    private static double riskPerSecond(List<Turn> ofClass) {
        return ofClass.stream().mapToDouble(Turn::risk).sum()
                / (ofClass.stream().mapToDouble(Turn::ownSeconds).sum()
                        + ofClass.get(0).setUpSeconds()
                        + REQUEST_SECONDS);
    }

    private static String withoutNewRisk(Turn turn) {
        if (turn.tests().get(0).result().outcome() == Outcome.SKIPPED) {
            return "skipped, so it covers nothing";
        }
        return turn.risk() > 0 ? "earlier tests cover its risk" : "covers no risky flow";
    }
}
