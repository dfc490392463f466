package dev.barbell.probes;

import java.util.Arrays;

/**
 * The ways taken through regions since the last collection, each as a region and the marks that were set on the way.
 * One thread at a time may use an instance.
 */
final class PassageLog {
    /** The marks of a loop that has not had a round. */
    static final long NONE = -1;

    static final PassageLog OWN = new PassageLog();
    static final PassageLog OTHER_THREADS = new PassageLog();

    private static final int RECENT_BITS = 14;
    private static final int FIRST_ROOM = 1 << 12;

    /** The keys of some passages that a set already has. Most probes get no further than this. */
    private static final long[] RECENT = new long[1 << RECENT_BITS];

    /** By open addressing, the place of a passage in {@link #found} plus one. */
    private int[] slots = new int[2 * FIRST_ROOM];

    /** A region, its marks, the next region, and so on. */
    private long[] found = new long[2 * FIRST_ROOM];

    private int end;

    private PassageLog() {}

    static long key(int region, long marks) {
        return (marks + region * 0xC2B2AE3D27D4EB4FL) * 0x9E3779B97F4A7C15L;
    }

    static boolean isRecent(long key) {
        return RECENT[recentSlot(key)] == key;
    }

    private static int recentSlot(long key) {
        return (int) (key >>> (Long.SIZE - RECENT_BITS));
    }

    void add(int region, long marks) {
        if (marks != NONE && slots[find(region, marks)] == 0) {
            if (end == found.length) {
                grow();
            }
            int slot = find(region, marks);
            found[end] = region;
            found[end + 1] = marks;
            slots[slot] = end + 1;
            end += 2;
        }
        long key = key(region, marks);
        RECENT[recentSlot(key)] = key;
    }

    void addAll(long[] passages) {
        for (int i = 0; i < passages.length; i += 2) {
            add((int) passages[i], passages[i + 1]);
        }
    }

    private int find(int region, long marks) {
        int slot = (int) (key(region, marks) >>> Integer.SIZE) & (slots.length - 1);
        while (slots[slot] != 0 && (found[slots[slot] - 1] != region || found[slots[slot]] != marks)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        found = Arrays.copyOf(found, 2 * found.length);
        slots = new int[found.length];
        for (int i = 0; i < end; i += 2) {
            slots[find((int) found[i], found[i + 1])] = i + 1;
        }
    }

    long[] removeAll() {
        long[] passages = Arrays.copyOf(found, end);
        // Last in, first out, so that no search meets a slot that has just been emptied.
        for (; end > 0; end -= 2) {
            int region = (int) found[end - 2];
            slots[find(region, found[end - 1])] = 0;
            RECENT[recentSlot(key(region, found[end - 1]))] = 0;
        }
        return passages;
    }
}
