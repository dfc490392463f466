package dev.barbell.model.order;

import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** MFWA's order: by weight, and among equals first the test whose states are farthest from those of any placed test. */
final class MfwaOrder {
    /** Weights that differ by rounding alone are equal. */
    private static final double PRECISION = 1e9;

    private final EventWeights weights;
    private final List<TestWeight> tests;
    private final Map<TestKey, Integer> numbers = new HashMap<>();
    private final double[] nearest;
    private final int[] common;
    private boolean placedStateless;

    private MfwaOrder(EventWeights weights) {
        this.weights = weights;
        tests = weights.tests();
        tests.forEach(test -> numbers.put(test.test().test().key(), numbers.size()));
        nearest = new double[tests.size()];
        Arrays.fill(nearest, 1);
        common = new int[tests.size()];
    }

    /** The fault matrix factor: the mutants that each test adds, when each next one is the one that adds most. */
    static Map<TestKey, Long> gains(Recording recording, KillMatrix matrix) {
        TestIds ids = recording.ids();
        List<TestKey> keys = recording.tests().stream()
                .map(RecordedTest::test)
                .sorted(Comparator.comparing(ids::of))
                .map(TestMethod::key)
                .toList();
        double[] costs = new double[keys.size()];
        Arrays.fill(costs, 1);
        FixedPointWeights each = FixedPointWeights.equal(matrix.mutants().size());
        return GreedyOrder.firstRound(keys.stream().map(matrix::killsOf).toList(), each, costs).stream()
                .collect(Collectors.toMap(pick -> keys.get(pick.index()), pick -> Math.round(each.real(pick.gain()))));
    }

    static List<ExplainedTest> of(OrderingInputs inputs) {
        return new MfwaOrder(inputs.eventWeights()).choices(inputs.groups());
    }

    /** A class that declares its order takes the place of its heaviest test. */
    private List<ExplainedTest> choices(List<TestGroup> groups) {
        Map<TestKey, TestGroup> waiting =
                groups.stream().collect(Collectors.toMap(group -> group.first().groupKey(), group -> group));
        Map<Long, List<Integer>> byWeight = IntStream.range(0, tests.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        test -> -Math.round(PRECISION * tests.get(test).weight()), TreeMap::new, Collectors.toList()));
        List<ExplainedTest> order = new ArrayList<>();
        for (List<Integer> equal : byWeight.values()) {
            while (!equal.isEmpty()) {
                TestGroup group = waiting.remove(
                        tests.get(equal.remove(farthestIn(equal))).test().test().groupKey());
                for (CandidateTest test : group == null ? List.<CandidateTest>of() : group.tests()) {
                    int number = Objects.requireNonNull(numbers.get(test.test().key()));
                    place(tests.get(number).states());
                    order.add(
                            new ExplainedTest(test, tests.get(number).inWords() + TestGroup.groupInWords(test.test())));
                }
            }
        }
        return order;
    }

    private int farthestIn(List<Integer> equal) {
        int farthest = 0;
        for (int i = 1; i < equal.size(); i++) {
            farthest = distanceOf(equal.get(i)) > distanceOf(equal.get(farthest)) ? i : farthest;
        }
        return farthest;
    }

    private double distanceOf(int test) {
        return placedStateless && tests.get(test).states().isEmpty() ? 0 : nearest[test];
    }

    /** Only a test that shares a state with it can come nearer than 1. */
    private void place(RoaringBitmap states) {
        placedStateless |= states.isEmpty();
        RoaringBitmap neighbours = new RoaringBitmap();
        states.forEach((int state) -> {
            neighbours.or(weights.testsWith(state));
            weights.testsWith(state).forEach((int test) -> common[test]++);
        });
        neighbours.forEach((int test) -> {
            int union = states.getCardinality() + tests.get(test).states().getCardinality() - common[test];
            nearest[test] = Math.min(nearest[test], 1 - (double) common[test] / union);
            common[test] = 0;
        });
    }
}
