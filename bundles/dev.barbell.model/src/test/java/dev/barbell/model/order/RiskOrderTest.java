package dev.barbell.model.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

class RiskOrderTest {
    private static final int ELEMENTS = 10;

    /** Eighths add up exactly, and tie often. */
    @Provide
    Arbitrary<double[]> risks() {
        return Arbitraries.of(0.0, 0.125, 0.125, 0.25, 0.375)
                .list()
                .ofSize(ELEMENTS)
                .map(risks -> risks.stream().mapToDouble(Double::doubleValue).toArray());
    }

    @Provide
    Arbitrary<List<BarbellCoverage>> suites() {
        Arbitrary<int[]> sets = Arbitraries.integers()
                .between(0, ELEMENTS - 1)
                .array(int[].class)
                .ofMaxSize(4);
        return sets.tuple2()
                .list()
                .ofMaxSize(25)
                .map(covers -> IntStream.range(0, covers.size())
                        .mapToObj(i -> test(
                                "T#t" + i * 7 % 25,
                                null,
                                i,
                                covers.get(i).get1(),
                                covers.get(i).get2()))
                        .toList());
    }

    private static BarbellCoverage test(String id, String group, int position, int[] barbells, int... methods) {
        TestMethod test = new TestMethod(new SuiteId("main"), id, "T", id, group, position);
        return new BarbellCoverage(
                id,
                new TestResult(test, Outcome.PASSED, 1, null, 0),
                RoaringBitmap.bitmapOf(barbells),
                RoaringBitmap.bitmapOf(methods));
    }

    private static List<String> order(List<BarbellCoverage> tests, double... risks) {
        return RiskOrder.of(tests, risks, ELEMENTS).stream()
                .map(placement -> placement.test().id())
                .toList();
    }

    @Property(seed = "7", tries = 1000)
    void theLazyQueueGivesTheOrderOfThePlainGreedyLoop(
            @ForAll("suites") List<BarbellCoverage> tests, @ForAll("risks") double[] risks) {
        List<BarbellCoverage> left = new ArrayList<>(tests);
        left.sort(Comparator.comparing(BarbellCoverage::id));
        List<BarbellCoverage> expected = new ArrayList<>();
        takeGreedily(left, expected, BarbellCoverage::barbells, risks);
        double[] ones = new double[ELEMENTS];
        Arrays.fill(ones, 1);
        takeGreedily(left, expected, BarbellCoverage::methods, ones);
        expected.addAll(left);

        assertThat(order(tests, risks))
                .isEqualTo(expected.stream().map(BarbellCoverage::id).toList());
    }

    private static void takeGreedily(
            List<BarbellCoverage> left,
            List<BarbellCoverage> taken,
            Function<BarbellCoverage, RoaringBitmap> set,
            double[] of) {
        RoaringBitmap covered = RoaringBitmap.or(taken.stream().map(set).iterator());
        ToDoubleFunction<BarbellCoverage> gain = test -> RoaringBitmap.andNot(set.apply(test), covered).stream()
                .mapToDouble(element -> of[element])
                .sum();
        while (!left.isEmpty()) {
            BarbellCoverage best = Collections.max(left, Comparator.comparingDouble(gain));
            if (gain.applyAsDouble(best) > 0) {
                left.remove(best);
                taken.add(best);
                covered.or(set.apply(best));
            } else if (covered.isEmpty()) {
                return;
            } else {
                covered.clear();
            }
        }
    }

    @Test
    void aTieIsATieWhateverTheOrderOfAdding() {
        // As doubles, 0.1 + 0.2 + 0.3 is more than 0.3 + 0.2 + 0.1.
        List<BarbellCoverage> tests =
                List.of(test("T#b", null, 0, new int[] {0, 1, 2}), test("T#a", null, 1, new int[] {3, 4, 5}));

        assertThat(order(tests, 0.1, 0.2, 0.3, 0.3, 0.2, 0.1)).containsExactly("T#a", "T#b");
    }

    @Test
    void aRiskTooSmallForFixedPointStillBeatsNone() {
        List<BarbellCoverage> tests = List.of(
                test("T#a", null, 0, new int[0], 1),
                test("T#b", null, 1, new int[] {1}),
                test("T#c", null, 2, new int[] {0}));

        assertThat(order(tests, 1, 1e-40)).containsExactly("T#c", "T#b", "T#a");
    }

    @Test
    void aClassThatDeclaresItsOrderMovesAsOneTest() {
        List<BarbellCoverage> tests = List.of(
                test("Free#high", null, 0, new int[] {0}),
                test("Fixed#second", "Fixed", 2, new int[] {1}),
                test("Fixed#first", "Fixed", 1, new int[0]),
                test("Fixed#third", "Fixed", 3, new int[] {2}));

        assertThat(order(tests, 3, 2, 2)).containsExactly("Fixed#first", "Fixed#second", "Fixed#third", "Free#high");
    }
}
