package dev.barbell.model.order;

import com.google.common.collect.Sets;
import dev.barbell.model.recording.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    static List<TestGroup> order(OrderingInputs inputs) {
        List<TestGroup> groups = inputs.groups();
        List<RoaringBitmap> sets = groups.stream()
                .map(group -> group.union(CandidateTest::barbells))
                .toList();
        double[] costs = groups.stream()
                .mapToDouble(group -> group.seconds() + REQUEST_SECONDS)
                .toArray();
        List<TestGroup> adding = GreedyOrder.firstRound(sets, inputs.risks(), costs).stream()
                .map(pick -> groups.get(pick.index()))
                .toList();
        Set<TestGroup> placed = Sets.newIdentityHashSet();
        placed.addAll(adding);
        Stream<TestGroup> rest = groups.stream()
                .filter(group -> !placed.contains(group))
                .collect(Collectors.groupingBy(TestGroup::classKey, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ofClass -> Map.entry(riskPerSecond(ofClass), ofClass))
                .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                .flatMap(entry -> entry.getValue().stream());
        return Stream.concat(AutoOrder.withSetUpShared(adding).stream(), rest).toList();
    }

    /** Says what each group adds at its place, which is after the tests that come {@code before}. */
    static List<ExplainedTest> explain(OrderingInputs inputs, List<ExplainedTest> before, List<TestGroup> groups) {
        PlacementReasons words = new PlacementReasons(inputs.analysis().getBarbells());
        RoaringBitmap covered = RoaringBitmap.or(
                before.stream().map(placed -> placed.test().barbells()).iterator());
        List<ExplainedTest> explained = new ArrayList<>();
        for (TestGroup group : groups) {
            RoaringBitmap fresh = RoaringBitmap.andNot(group.union(CandidateTest::barbells), covered);
            long gain = inputs.risks().sum(fresh);
            covered.or(fresh);
            String merit = gain > 0
                    ? words.ofAdding(inputs.risks().real(gain), inputs.risks().heaviestOf(fresh), 1)
                    : withoutNewRisk(group);
            explained.addAll(group.because(merit + "; " + group.timeInWords()));
        }
        return explained;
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
