package dev.barbell.predict;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Cuts one attribute into bins that hold about equally many training rows. */
final class Bins {
    static final int MOST = 5;

    private final double[] cuts;

    Bins(double[] training) {
        double[] sorted = Arrays.stream(training).sorted().toArray();
        cuts = IntStream.range(1, MOST)
                .mapToDouble(bin -> sorted[bin * (sorted.length - 1) / MOST])
                .distinct()
                .toArray();
    }

    int of(double value) {
        return (int) Arrays.stream(cuts).filter(cut -> value > cut).count();
    }
}
