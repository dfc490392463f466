package dev.barbell.model.events;

import java.util.Locale;

/** The five factors that make a test's weight. The sixth, distance, only breaks ties. */
public enum WeightFactor {
    COMPLEXITY,
    REDUNDANCY,
    PERMUTATION,
    FREQUENCY,
    FAULTS;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
