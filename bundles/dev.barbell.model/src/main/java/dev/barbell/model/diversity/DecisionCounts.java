package dev.barbell.model.diversity;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;

/** The tests that reached one conditional, in ascending order of their numbers, with their counts. */
public final class DecisionCounts {
    private final int[] tests;
    private final long[] counts;
    private final int start;
    private final int size;

    /** A slice of arrays that all conditionals share. {@code counts} has true and false for each test. */
    DecisionCounts(int[] tests, long[] counts, int start, int end) {
        this.tests = tests;
        this.counts = counts;
        this.start = start;
        size = end - start;
    }

    public int size() {
        return size;
    }

    public int testAt(int index) {
        return tests[start + index];
    }

    double valueAt(int index) {
        return BranchCounts.diversity(counts[2 * (start + index)], counts[2 * (start + index) + 1]);
    }

    public BranchCounts of(int test) {
        int cell = Arrays.binarySearch(tests, start, start + size, test);
        return cell < 0 ? BranchCounts.NONE : new BranchCounts(counts[2 * cell], counts[2 * cell + 1]);
    }

    public BranchCounts total() {
        long[] sums = new long[2];
        for (int i = 2 * start; i < 2 * (start + size); i++) {
            sums[i % 2] += counts[i];
        }
        return new BranchCounts(sums[0], sums[1]);
    }

    private double[] values() {
        double[] values = new double[size];
        for (int i = 0; i < size; i++) {
            values[i] = valueAt(i);
        }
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
        return size == 0 ? 0 : Math.sqrt(StatUtils.populationVariance(values()));
    }
}
