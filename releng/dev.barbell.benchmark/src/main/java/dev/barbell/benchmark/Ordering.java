package dev.barbell.benchmark;

import com.google.common.base.Verify;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import dev.barbell.model.order.BarbellCoverage;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Placement;
import dev.barbell.model.order.RiskOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * The seconds that Ri-TCP's order takes: Barbell's at its first call and at its best, and the plain greedy loop's at
 * its best, on the same compressed sets and on arrays. Those two are 0 where there are too many tests to wait for them.
 */
record Ordering(double firstSeconds, double seconds, double plainSeconds, double onArraysSeconds) {
    private static final int MOST_FOR_PLAIN = 5000;
    /** Each is repeated for the same time, so that the JIT has as long for one as for the others. */
    private static final double SECONDS_FOR_EACH = 3;

    private interface Gain {
        long of(int test, long[] uncovered);
    }

    static Ordering of(OrderingInputs orderingInputs) {
        List<BarbellCoverage> tests = orderingInputs.candidates().stream()
                .filter(test -> test.byRisk().getRisk() > 0)
                .map(test ->
                        new BarbellCoverage(test.byRisk().getId(), test.result(), test.barbells(), new RoaringBitmap()))
                .sorted(Comparator.comparing(BarbellCoverage::id))
                .toList();
        double[] risks = orderingInputs.analysis().getBarbells().stream()
                .mapToDouble(each -> each.getRisk())
                .toArray();
        double[] own = timed(() -> RiskOrder.of(tests, risks, 0));
        if (tests.size() > MOST_FOR_PLAIN) {
            return new Ordering(own[0], Doubles.min(own), 0, 0);
        }
        List<BarbellCoverage> order = Lists.transform(RiskOrder.of(tests, risks, 0), Placement::test);
        int[][] arrays = tests.stream().map(test -> test.barbells().toArray()).toArray(int[][]::new);
        Gain onSets = (test, uncovered) -> {
            long gain = 0;
            for (IntIterator each = tests.get(test).barbells().getIntIterator(); each.hasNext(); ) {
                gain += uncovered[each.next()];
            }
            return gain;
        };
        Gain onArrays = (test, uncovered) -> {
            long gain = 0;
            for (int barbell : arrays[test]) {
                gain += uncovered[barbell];
            }
            return gain;
        };
        ToDoubleFunction<Gain> plain = gain -> Doubles.min(
                timed(() -> Verify.verify(plainGreedy(tests, risks, gain).equals(order), "The orders differ.")));
        return new Ordering(own[0], Doubles.min(own), plain.applyAsDouble(onSets), plain.applyAsDouble(onArrays));
    }

    private static double[] timed(Runnable work) {
        DoubleStream.Builder runs = DoubleStream.builder();
        for (double spent = 0; spent < SECONDS_FOR_EACH; ) {
            long start = System.nanoTime();
            work.run();
            double seconds = (System.nanoTime() - start) / 1e9;
            runs.add(seconds);
            spent += seconds;
        }
        return runs.build().toArray();
    }

    /** Scores every waiting test for each place. Risks are in fixed point, so that ties are exact. */
    private static List<BarbellCoverage> plainGreedy(List<BarbellCoverage> tests, double[] risks, Gain gain) {
        double unit = Math.scalb(1.0, Math.getExponent(Arrays.stream(risks).sum()) - 60);
        long[] all = Arrays.stream(risks)
                .mapToLong(risk -> risk > 0 ? Math.max(1, Math.round(risk / unit)) : 0)
                .toArray();
        BitSet placed = new BitSet();
        long[] uncovered = all.clone();
        List<BarbellCoverage> order = new ArrayList<>();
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
