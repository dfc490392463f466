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

    static List<ExplainedTest> order(OrderingInputs inputs) {
        List<TestGroup> groups = inputs.groups();
        List<RoaringBitmap> sets = groups.stream()
                .map(group -> group.union(CandidateTest::barbells))
                .toList();
        double[] costs = groups.stream()
                .mapToDouble(group -> group.seconds() + REQUEST_SECONDS)
                .toArray();
        List<TestGroup> adding = new ArrayList<>();
        IdentityHashMap<TestGroup, String> reasons = new IdentityHashMap<>();
        PlacementReasons words = new PlacementReasons(inputs.analysis().getBarbells());
        RoaringBitmap covered = new RoaringBitmap();
        for (GreedyOrder.Pick pick : GreedyOrder.firstRound(sets, inputs.risks(), costs)) {
            RoaringBitmap fresh = RoaringBitmap.andNot(sets.get(pick.index()), covered);
            covered.or(fresh);
            adding.add(groups.get(pick.index()));
            reasons.put(
                    groups.get(pick.index()),
                    words.ofAdding(
                            inputs.risks().real(pick.gain()), inputs.risks().heaviestOf(fresh), 1));
        }
        Stream<TestGroup> rest = groups.stream()
                .filter(group -> !reasons.containsKey(group))
                .collect(Collectors.groupingBy(TestGroup::classKey, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ofClass -> Map.entry(riskPerSecond(ofClass), ofClass))
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .flatMap(entry -> entry.getValue().stream());
        return Stream.concat(AutoOrder.withSetUpShared(adding).stream(), rest)
                .flatMap(
                        group -> group
                                .because(
                                        reasons.getOrDefault(group, withoutNewRisk(group)) + "; " + group.timeInWords())
                                .stream())
                .toList();
    }

    private static double riskPerSecond(List<TestGroup> ofClass) {
        return ofClass.stream().mapToDouble(TestGroup::risk).sum()
                / (ofClass.stream().mapToDouble(TestGroup::ownSeconds).sum()
                        + ofClass.get(0).setUpSeconds()
                        + REQUEST_SECONDS);
    }

    private static String withoutNewRisk(TestGroup group) {
        if (group.tests().get(0).result().outcome() == Outcome.SKIPPED) {
            return "skipped, so it covers nothing";
        }
        return group.risk() > 0 ? "earlier tests cover its risk" : "covers no risky flow";
    }
}
