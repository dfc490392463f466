package dev.barbell.model.order;

import java.util.Arrays;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/** The weights of numbered elements in fixed point, so that a tie is a tie whatever the order of adding. */
final class FixedPointWeights {
    /** All weights together take about this many bits, which leaves room for rounding up. */
    private static final int BITS = 60;

    private final long[] units;
    private final double unit;

    /** No positive weight rounds to zero. */
    FixedPointWeights(double[] weights) {
        // A power of two, so that scaling itself rounds nothing.
        unit = Math.scalb(1.0, Math.getExponent(Arrays.stream(weights).sum()) - BITS);
        units = new long[weights.length];
        Arrays.setAll(units, i -> weights[i] > 0 ? Math.max(1, Math.round(weights[i] / unit)) : 0);
    }

    static FixedPointWeights equal(int size) {
        double[] ones = new double[size];
        Arrays.fill(ones, 1);
        return new FixedPointWeights(ones);
    }

    int size() {
        return units.length;
    }

    long[] toArray() {
        return units.clone();
    }

    long of(int element) {
        return units[element];
    }

    long sum(RoaringBitmap elements) {
        long sum = 0;
        for (IntIterator each = elements.getIntIterator(); each.hasNext(); ) {
            sum += units[each.next()];
        }
        return sum;
    }

    /** The first of the heaviest. */
    int heaviestOf(RoaringBitmap elements) {
        return elements.stream()
                .reduce((one, next) -> units[next] > units[one] ? next : one)
                .orElseThrow();
    }

    double real(long sum) {
        return sum * unit;
    }
}
