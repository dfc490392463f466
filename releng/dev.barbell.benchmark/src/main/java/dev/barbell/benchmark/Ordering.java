package dev.barbell.benchmark;

import com.google.common.collect.Lists;
import dev.barbell.model.order.CoveringTest;
import dev.barbell.model.order.Lineup;
import dev.barbell.model.order.Placement;
import dev.barbell.model.order.RiskOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * The seconds that Ri-TCP's order takes: Barbell's at its first call and at the best of five, and the plain greedy
 * loop's, on the same compressed sets and on arrays. Those two are 0 where there are too many tests to wait for them.
 */
record Ordering(double firstSeconds, double seconds, double plainSeconds, double onArraysSeconds) {
    private static final int MOST_FOR_PLAIN = 5000;

    private interface Gain {
        long of(int test, long[] uncovered);
    }

    static Ordering of(Lineup lineup) {
        List<CoveringTest> tests = lineup.candidates().stream()
                .filter(test -> test.byRisk().getRisk() > 0)
                .map(test ->
                        new CoveringTest(test.byRisk().getId(), test.result(), test.barbells(), new RoaringBitmap()))
                .sorted(Comparator.comparing(CoveringTest::id))
                .toList();
        double[] risks = lineup.analysis().getBarbells().stream()
                .mapToDouble(each -> each.getRisk())
                .toArray();
        List<List<CoveringTest>> orders = new ArrayList<>();
        double[] own = timed(5, () -> orders.add(Lists.transform(RiskOrder.of(tests, risks, 0), Placement::test)));
        int times = tests.size() > MOST_FOR_PLAIN ? 0 : 2;
        double[] plain = timed(
                times,
                () -> orders.add(plainGreedy(tests, risks, (test, uncovered) -> {
                    long gain = 0;
                    for (IntIterator each = tests.get(test).barbells().getIntIterator(); each.hasNext(); ) {
                        gain += uncovered[each.next()];
                    }
                    return gain;
                })));
        int[][] arrays = tests.stream().map(test -> test.barbells().toArray()).toArray(int[][]::new);
        double[] onArrays = timed(
                times,
                () -> orders.add(plainGreedy(tests, risks, (test, uncovered) -> {
                    long gain = 0;
                    for (int barbell : arrays[test]) {
                        gain += uncovered[barbell];
                    }
                    return gain;
                })));
        if (orders.stream()
                        .map(order -> Lists.transform(order, CoveringTest::id))
                        .distinct()
                        .count()
                > 1) {
            throw new IllegalStateException("The orders differ.");
        }
        return new Ordering(own[0], best(own), best(plain), best(onArrays));
    }

    private static double best(double[] seconds) {
        return Arrays.stream(seconds).min().orElse(0);
    }

    private static double[] timed(int times, Runnable work) {
        return DoubleStream.generate(() -> {
                    long start = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - start) / 1e9;
                })
                .limit(times)
                .toArray();
    }

    /** Scores every waiting test for each place. Risks are in fixed point, so that ties are exact. */
    private static List<CoveringTest> plainGreedy(List<CoveringTest> tests, double[] risks, Gain gain) {
        double unit = Math.scalb(1.0, Math.getExponent(Arrays.stream(risks).sum()) - 60);
        long[] all = Arrays.stream(risks)
                .mapToLong(risk -> risk > 0 ? Math.max(1, Math.round(risk / unit)) : 0)
                .toArray();
        BitSet placed = new BitSet();
        long[] uncovered = all.clone();
        List<CoveringTest> order = new ArrayList<>();
        while (order.size() < tests.size()) {
            int best = -1;
            long most = 0;
            for (int test = placed.nextClearBit(0); test < tests.size(); test = placed.nextClearBit(test + 1)) {
                long added = gain.of(test, uncovered);
                best = added > most ? test : best;
                most = Math.max(most, added);
            }
            if (best < 0) {
                System.arraycopy(all, 0, uncovered, 0, all.length);
            } else {
                tests.get(best).barbells().forEach((int barbell) -> uncovered[barbell] = 0);
                placed.set(best);
                order.add(tests.get(best));
            }
        }
        return order;
    }
}
