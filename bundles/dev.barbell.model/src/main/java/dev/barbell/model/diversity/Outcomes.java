package dev.barbell.model.diversity;

import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/** The tests that reached one conditional, in ascending order of their numbers, with their counts. */
public final class Outcomes {
    private int[] tests = {};
    private long[] counts = {};
    private int size;

    /** Adds to the counts of a test, which is the last so far or comes after it. */
    void add(int test, boolean outcome, long times) {
        if (size == 0 || tests[size - 1] != test) {
            if (size == tests.length) {
                tests = Arrays.copyOf(tests, 2 * size + 4);
                counts = Arrays.copyOf(counts, 2 * tests.length);
            }
            tests[size++] = test;
        }
        counts[2 * size - (outcome ? 2 : 1)] += times;
    }

    public int size() {
        return size;
    }

    public int testAt(int index) {
        return tests[index];
    }

    double valueAt(int index) {
        return Counts.diversity(counts[2 * index], counts[2 * index + 1]);
    }

    public Counts countsAt(int index) {
        return new Counts(counts[2 * index], counts[2 * index + 1]);
    }

    public Counts of(int test) {
        int index = Arrays.binarySearch(tests, 0, size, test);
        return index < 0 ? Counts.NONE : countsAt(index);
    }

    public Counts total() {
        long[] sums = new long[2];
        for (int i = 0; i < 2 * size; i++) {
            sums[i % 2] += counts[i];
        }
        return new Counts(sums[0], sums[1]);
    }

    private double[] values() {
        double[] values = new double[size];
        Arrays.setAll(values, this::valueAt);
        return values;
    }

    public int distinctValues() {
        double[] values = values();
        Arrays.sort(values);
        int distinct = 0;
        for (int i = 0; i < size; i++) {
            distinct += i == 0 || values[i] != values[i - 1] ? 1 : 0;
        }
        return distinct;
    }

    /** Distinct values for each test that reached it, or 0 if none did. */
    public double dataDiversity() {
        return size == 0 ? 0 : (double) distinctValues() / size;
    }

    /** Of the values of the tests that reached it, as a whole population. It is 0 if none did. */
    public double standardDeviation() {
        return size == 0 ? 0 : new StandardDeviation(false).evaluate(values());
    }
}
