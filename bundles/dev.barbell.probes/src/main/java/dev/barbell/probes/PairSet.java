package dev.barbell.probes;

import java.util.Arrays;

/** The caller-callee pairs seen since the last clearing, by open addressing. One thread at a time may change it. */
final class PairSet {
    /** The caller of a body that test or library code called. No body has this number. */
    static final int OUTSIDE = 0;

    /** Stands as the caller of a body whose counters may have moved although it was not entered. */
    static final int RUNNING = -1;

    /** Room for twice as many pairs as the program has counters, which real programs stay far below. */
    private static final int SLOTS = Math.max(ProbeCapacity.COUNTERS * 4, 1 << 16);

    private static final int SHIFT = Integer.numberOfLeadingZeros(SLOTS) + 1;

    private final long[] slots = new long[SLOTS];
    private final int[] used = new int[SLOTS / 2];
    private int count;

    static long pack(int caller, int body) {
        return (long) caller << Integer.SIZE | body;
    }

    private static int home(int caller, int body) {
        return (caller * 0x9E3779B1 + body * 0x85EBCA6B) >>> SHIFT;
    }

    boolean contains(int caller, int body) {
        return slots[find(caller, body)] != 0;
    }

    void add(int caller, int body, int size) {
        int slot = find(caller, body);
        if (slots[slot] == 0 && count < used.length) {
            BarbellProbes.SIZES[body & BarbellProbes.MASK] = size;
            slots[slot] = pack(caller, body);
            used[count++] = slot;
        }
    }

    void addAll(long[] pairs) {
        for (long pair : pairs) {
            add((int) (pair >> Integer.SIZE), (int) pair, BarbellProbes.SIZES[(int) pair & BarbellProbes.MASK]);
        }
    }

    private int find(int caller, int body) {
        long pair = pack(caller, body);
        int slot = home(caller, body);
        while (slots[slot] != pair && slots[slot] != 0) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    long[] toArray() {
        long[] pairs = new long[count];
        Arrays.setAll(pairs, i -> slots[used[i]]);
        return pairs;
    }

    long[] removeAll() {
        long[] pairs = toArray();
        while (count > 0) {
            slots[used[--count]] = 0;
        }
        return pairs;
    }
}
