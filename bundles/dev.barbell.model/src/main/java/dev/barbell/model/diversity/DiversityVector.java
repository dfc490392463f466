package dev.barbell.model.diversity;

import java.util.Arrays;

/** A test's values at the conditionals of a scope, without those that equal the value of an unreached one. */
final class DiversityVector {
    private final int[] places;
    private final double[] values;

    DiversityVector(int[] places, double[] values) {
        this.places = places;
        this.values = values;
    }

    /** Only while it is being made. */
    void set(int index, int place, double value) {
        places[index] = place;
        values[index] = value;
    }

    int size() {
        return places.length;
    }

    /** Within the scope's conditionals, and ascending. */
    int placeAt(int index) {
        return places[index];
    }

    double valueAt(int index) {
        return values[index];
    }

    DiversityVector negated() {
        return new DiversityVector(
                places, Arrays.stream(values).map(value -> 0.0 - value).toArray());
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof DiversityVector other
                && Arrays.equals(places, other.places)
                && Arrays.equals(values, other.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(places) + Arrays.hashCode(values);
    }
}
