package dev.barbell.probes;

import java.util.Arrays;

/**
 * The probes. A body is a method, a lambda or an initializer. It owns {@code size} neighbouring counters and is named
 * by the first, which counts its entries.
 *
 * <p>The thread that runs the tests, the owner, keeps its current body in a static field. Other threads go through
 * {@link OtherThreads}. All threads share the counters without synchronization, so a count can be too low where threads
 * contend, but never falls to zero.
 */
public final class BarbellProbes {
    static final int MASK = ProbeCapacity.COUNTERS - 1;
    static final long[] COUNTS = new long[ProbeCapacity.COUNTERS];
    static final int[] SIZES = new int[ProbeCapacity.COUNTERS];

    static final PairSet OWN_PAIRS = new PairSet();

    /** For each body, a caller that OWN_PAIRS already has for it. Most calls get no further than this. */
    private static final int[] LAST_CALLERS = new int[ProbeCapacity.COUNTERS];

    private static final int NO_CALLER = -1;

    static {
        Arrays.fill(LAST_CALLERS, NO_CALLER);
    }

    /** Final, so that the JIT compares with a constant. */
    static final Thread OWNER = Thread.currentThread();

    static int current = PairSet.OUTSIDE;

    private BarbellProbes() {}

    /** Enters a body that may call others. The result goes to {@link #exit} however the body ends. */
    public static int enter(int body, int size) {
        COUNTS[body & MASK]++;
        int caller = current;
        if (LAST_CALLERS[body & MASK] != caller || Thread.currentThread() != OWNER) {
            return enterSlowly(body, size);
        }
        current = body;
        CallSequenceLog.mix(body);
        return caller;
    }

    private static int enterSlowly(int body, int size) {
        if (Thread.currentThread() != OWNER) {
            return OtherThreads.enter(body, size);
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
            OtherThreads.exit(entered);
        }
    }

    /** Enters a body that never becomes the current one, and so needs no exit. */
    public static void leaf(int body, int size) {
        COUNTS[body & MASK]++;
        if (LAST_CALLERS[body & MASK] != current || Thread.currentThread() != OWNER) {
            leafSlowly(body, size);
        } else {
            CallSequenceLog.mix(body);
        }
    }

    private static void leafSlowly(int body, int size) {
        if (Thread.currentThread() != OWNER) {
            OtherThreads.leaf(body, size);
        } else {
            see(current, body, size);
        }
    }

    private static void see(int caller, int body, int size) {
        boolean eventsHaveRoom = caller == PairSet.OUTSIDE && EventLog.add(body);
        if (!CallSequenceLog.add(body) && !eventsHaveRoom) {
            LAST_CALLERS[body & MASK] = caller;
        }
        OWN_PAIRS.add(caller, body, size);
    }

    static long[] removeOwnPairs() {
        long[] pairs = OWN_PAIRS.removeAll();
        for (long pair : pairs) {
            LAST_CALLERS[(int) pair & MASK] = NO_CALLER;
        }
        return pairs;
    }

    /** Reports the marks that one run through a region has set. */
    public static void passed(int region, long marks) {
        if (!PassageLog.isRecent(PassageLog.key(region, marks))) {
            passedSlowly(region, marks);
        }
    }

    private static void passedSlowly(int region, long marks) {
        if (Thread.currentThread() == OWNER) {
            PassageLog.OWN.add(region, marks);
        } else {
            synchronized (PassageLog.OTHER_THREADS) {
                PassageLog.OTHER_THREADS.add(region, marks);
            }
        }
    }

    /**
     * Counts an exception that leaves a region, and in the next counter one that cuts its run short. Returns the mark
     * for that.
     */
    public static long thrown(int counter, boolean byOwnThrow) {
        COUNTS[counter & MASK]++;
        if (byOwnThrow) {
            return 0;
        }
        COUNTS[(counter + 1) & MASK]++;
        return Long.MIN_VALUE;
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
        ProbeCollector.touch(body, size);
        return value;
    }

    /**
     * Starts code that runs once for all tests, named by a counter of {@code body}. If that is the entry counter, the
     * body is a static initializer and this enters it.
     */
    public static void beginOnce(int counter, int body, int size) {
        ProbeCollector.beginOnce(counter, body, size);
    }

    public static void endOnce() {
        ProbeCollector.endOnce();
    }
}
