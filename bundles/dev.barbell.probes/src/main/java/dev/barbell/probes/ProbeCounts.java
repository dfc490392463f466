package dev.barbell.probes;

import java.util.Arrays;

/** What the probes counted over one interval of time. */
public final class ProbeCounts {
    private int[] counters = new int[16];
    private long[] counts = new long[16];
    private int size;
    private long[] pairs = new long[0];
    private long[] passages = new long[0];
    private int[] sequence = new int[0];
    private long fingerprint;
    private int[] events = new int[0];
    private long[] states = new long[0];
    private boolean otherThreads;

    ProbeCounts() {}

    /** Moves the counts of the callees in {@code seen} out of the shared counters. */
    void takeCounts(long[] seen) {
        for (long pair : seen) {
            int body = (int) pair & BarbellProbes.MASK;
            int end = Math.min(body + BarbellProbes.SIZES[body], ProbeCapacity.COUNTERS);
            for (int counter = body; counter < end; counter++) {
                long count = BarbellProbes.COUNTS[counter];
                if (count != 0) {
                    BarbellProbes.COUNTS[counter] = 0;
                    append(counter, count);
                }
            }
        }
    }

    private void append(int counter, long count) {
        if (size == counters.length) {
            counters = Arrays.copyOf(counters, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        counters[size] = counter;
        counts[size++] = count;
    }

    void returnCounts() {
        for (int i = 0; i < size; i++) {
            BarbellProbes.COUNTS[counters[i]] += counts[i];
        }
    }

    void addPairs(long[] seen, boolean byOtherThreads) {
        int end = pairs.length;
        pairs = Arrays.copyOf(pairs, end + seen.length);
        for (long pair : seen) {
            if ((int) (pair >> Integer.SIZE) != PairSet.RUNNING) {
                pairs[end++] = pair;
                otherThreads |= byOtherThreads;
            }
        }
        pairs = Arrays.copyOf(pairs, end);
    }

    /** The counters that moved. They come in no order, and one may come twice while other threads run. */
    public int[] counters() {
        return Arrays.copyOf(counters, size);
    }

    public long[] counts() {
        return Arrays.copyOf(counts, size);
    }

    /** The caller in the high half, 0 for code without probes, and the callee in the low half. */
    public long[] pairs() {
        return pairs;
    }

    void addPassages(long[] more) {
        int end = passages.length;
        passages = Arrays.copyOf(passages, end + more.length);
        System.arraycopy(more, 0, passages, end, more.length);
    }

    /** A region, the marks of a run through it, the next region, and so on. */
    public long[] passages() {
        return passages;
    }

    void setSequence(int[] bodies, long ofAll) {
        sequence = bodies;
        fingerprint = ofAll;
    }

    /** The first bodies that the owner thread entered. */
    public int[] sequence() {
        return sequence;
    }

    /** Of all the bodies that the owner thread entered, in their order. */
    public long fingerprint() {
        return fingerprint;
    }

    void setEvents(int[] bodies, long[] after) {
        events = bodies;
        states = after;
    }

    /** The first bodies that the owner thread entered from code without probes. */
    public int[] events() {
        return events;
    }

    /** The fingerprint of the state after each event, or 0 where none was taken. */
    public long[] states() {
        return states;
    }

    public boolean otherThreads() {
        return otherThreads;
    }
}
