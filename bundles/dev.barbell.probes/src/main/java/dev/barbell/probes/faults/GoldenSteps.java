package dev.barbell.probes.faults;

import java.util.Arrays;

/** A golden run. A step is one read of a watched variable: a fingerprint of the flow up to it, and one of the value. */
public final class GoldenSteps {
    /** The numbers of a step lie side by side. The last pair is the flow at the end, and the number of passes. */
    private long[] numbers;

    private int length;

    public GoldenSteps() {
        this(new long[0]);
    }

    public GoldenSteps(long[] numbers) {
        this.numbers = numbers.clone();
        length = numbers.length;
    }

    void add(long flow, long value) {
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, Math.max(64, 2 * length));
        }
        numbers[length++] = flow;
        numbers[length++] = value;
    }

    /** Without the end. */
    public int count() {
        return length / 2 - 1;
    }

    long flowAt(int step) {
        return numbers[2 * step];
    }

    long valueAt(int step) {
        return numbers[2 * step + 1];
    }

    public long passes() {
        return valueAt(count());
    }

    public long[] toArray() {
        return Arrays.copyOf(numbers, length);
    }
}
