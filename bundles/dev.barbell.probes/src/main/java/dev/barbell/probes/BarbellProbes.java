package dev.barbell.probes;

/**
 * The probes. A body is a method, a lambda or an initializer. It owns {@code size} neighbouring counters and is named
 * by the first, which counts its entries.
 *
 * <p>The thread that runs the tests, the owner, keeps its current body in a static field. Other threads go through
 * {@link Guests}. All threads share the counters without synchronization, so a count can be too low where threads
 * contend, but never falls to zero.
 */
public final class BarbellProbes {
    /** A power of two, so that a JVM which a test starts without the property counts harmlessly into few slots. */
    static final int CAPACITY = Integer.highestOneBit(Math.max(Integer.getInteger("barbell.counters", 0), 64)) << 1;

    static final int MASK = CAPACITY - 1;
    static final long[] COUNTS = new long[CAPACITY];
    static final int[] SIZES = new int[CAPACITY];

    private static final long[] OWN_SLOTS = new long[PairSet.SLOTS];
    static final PairSet OWN_PAIRS = new PairSet(OWN_SLOTS);

    static Thread owner = Thread.currentThread();
    static int current = PairSet.OUTSIDE;

    private BarbellProbes() {}

    /** Enters a body that may call others. The result goes to {@link #exit} however the body ends. */
    public static int enter(int body, int size) {
        COUNTS[body & MASK]++;
        if (Thread.currentThread() != owner) {
            return Guests.enter(body, size);
        }
        int caller = current;
        see(caller, body, size);
        current = body;
        return caller;
    }

    public static void exit(int entered) {
        if (entered >= 0) {
            current = entered;
        } else {
            Guests.exit(entered);
        }
    }

    /** Enters a body that never becomes the current one, and so needs no exit. */
    public static void leaf(int body, int size) {
        COUNTS[body & MASK]++;
        if (Thread.currentThread() != owner) {
            Guests.leaf(body, size);
        } else {
            see(current, body, size);
        }
    }

    private static void see(int caller, int body, int size) {
        if (OWN_SLOTS[PairSet.home(caller, body)] != PairSet.pack(caller, body)) {
            OWN_PAIRS.add(caller, body, size);
        }
    }

    public static void hit(int counter) {
        COUNTS[counter & MASK]++;
    }

    /** Cancels the hit that a {@code switch} arm is about to count when control falls into it. */
    public static void fallThrough(int counter) {
        COUNTS[counter & MASK]--;
    }

    /** Counts true in {@code counter} and false in the next. */
    public static boolean test(boolean value, int counter) {
        if (value) {
            COUNTS[counter & MASK]++;
            return true;
        }
        COUNTS[(counter + 1) & MASK]++;
        return false;
    }

    /** Counts a pattern as not matched, until {@link #matched} says otherwise. */
    public static <T> T matching(T value, int counter) {
        COUNTS[(counter + 1) & MASK]++;
        return value;
    }

    public static boolean matched(int counter) {
        COUNTS[(counter + 1) & MASK]--;
        COUNTS[counter & MASK]++;
        return true;
    }

    /** Marks a constructor whose counters move before it can be entered, ahead of {@code super(...)}. */
    public static boolean early(boolean value, int body, int size) {
        Recorder.touch(body, size);
        return value;
    }

    /**
     * Starts code that runs once for all tests, named by a counter of {@code body}. If that is the entry counter, the
     * body is a static initializer and this enters it.
     */
    public static void beginOnce(int counter, int body, int size) {
        Recorder.beginOnce(counter, body, size);
    }

    public static void endOnce() {
        Recorder.endOnce();
    }
}
