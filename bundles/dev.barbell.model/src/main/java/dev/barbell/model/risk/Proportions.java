package dev.barbell.model.risk;

import java.util.Arrays;

/** Turns amounts into shares of their sum. */
final class Proportions {
    private Proportions() {}

    /** All zero if the sum is. */
    static double[] of(double[] amounts) {
        double total = Arrays.stream(amounts).sum();
        return Arrays.stream(amounts)
                .map(amount -> total == 0 ? 0 : amount / total)
                .toArray();
    }
}
