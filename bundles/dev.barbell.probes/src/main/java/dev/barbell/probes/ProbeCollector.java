package dev.barbell.probes;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Collects what the probes counted, at a cost that grows with what ran and not with the program. */
public final class ProbeCollector {
    private static final ThreadLocal<Deque<Runnable>> ENDINGS = ThreadLocal.withInitial(ArrayDeque::new);
    private static final BitSet BEGUN = new BitSet();
    private static final Map<Integer, ProbeCounts> RAN_ONCE = new ConcurrentHashMap<>();

    private static volatile boolean ownerHasStopped;

    private ProbeCollector() {}

    /** Lets any thread take the owner's work from now on. */
    public static void takeOver() {
        ownerHasStopped = true;
    }

    /** Makes the calling thread the one with the fast probes. Call it before any instrumented code runs. */
    public static void own() {
        // Loads every class that a probe needs, which could fail for good at the bottom of a deep recursion.
        OtherThreads.exit(OtherThreads.enter(1, 0));
        BarbellProbes.passed(1, 0);
        beginOnce(1, 1, 1);
        endOnce();
        BEGUN.clear();
        RAN_ONCE.clear();
        collect();
        BarbellProbes.COUNTS[1] = 0;
    }

    /** Takes what was counted since the last call. Only the owner takes its own counts, which have no lock. */
    public static ProbeCounts collect() {
        ProbeCounts probeCounts = new ProbeCounts();
        if (onOwner() || ownerHasStopped) {
            take(probeCounts, BarbellProbes.removeOwnPairs(), false);
            probeCounts.addPassages(PassageLog.OWN.removeAll());
            CallSequenceLog.moveTo(probeCounts);
            StateProbes.end();
            EventLog.moveTo(probeCounts);
        }
        take(probeCounts, OtherThreads.removePairs(), true);
        synchronized (PassageLog.OTHER_THREADS) {
            probeCounts.addPassages(PassageLog.OTHER_THREADS.removeAll());
        }
        return probeCounts;
    }

    /** The once-only code that has ended, by the counter that names it. The caller removes what it has dealt with. */
    public static Map<Integer, ProbeCounts> ranOnce() {
        return RAN_ONCE;
    }

    private static void take(ProbeCounts probeCounts, long[] pairs, boolean byOtherThreads) {
        probeCounts.takeCounts(pairs);
        probeCounts.addPairs(pairs, byOtherThreads);
    }

    private static boolean onOwner() {
        return Thread.currentThread() == BarbellProbes.OWNER;
    }

    static void touch(int body, int size) {
        if (onOwner()) {
            BarbellProbes.OWN_PAIRS.add(PairSet.RUNNING, body, size);
        } else {
            OtherThreads.see(PairSet.RUNNING, body, size);
        }
    }

    static void beginOnce(int counter, int body, int size) {
        // A reset singleton, or a class in a second class loader, is the running test's own work.
        Interruption interruption = isFirstTime(counter) ? new Interruption(counter) : null;
        touch(body, size);
        int entered = counter == body ? BarbellProbes.enter(body, size) : 0;
        StateProbes.ignoreNewest();
        ENDINGS.get().push(() -> {
            if (counter == body) {
                BarbellProbes.exit(entered);
            }
            if (interruption != null) {
                interruption.end();
            }
        });
    }

    static void endOnce() {
        ENDINGS.get().pop().run();
    }

    /** Begins a section of this thread's work. The result ends it, and gives a copy of what was counted in it. */
    public static Supplier<ProbeCounts> beginSection() {
        long[] outerPairs = removePairsOfThisThread();
        ProbeCounts outer = new ProbeCounts();
        outer.takeCounts(outerPairs);
        return () -> {
            long[] innerPairs = removePairsOfThisThread();
            ProbeCounts inner = new ProbeCounts();
            take(inner, innerPairs, false);
            outer.returnCounts();
            inner.returnCounts();
            returnPairsOfThisThread(outerPairs);
            returnPairsOfThisThread(innerPairs);
            return inner;
        };
    }

    private static void returnPairsOfThisThread(long[] pairs) {
        synchronized (OtherThreads.PAIRS) {
            (onOwner() ? BarbellProbes.OWN_PAIRS : OtherThreads.PAIRS).addAll(pairs);
        }
    }

    private static boolean isFirstTime(int counter) {
        synchronized (BEGUN) {
            boolean first = !BEGUN.get(counter);
            BEGUN.set(counter);
            return first;
        }
    }

    private static long[] removePairsOfThisThread() {
        return onOwner() ? BarbellProbes.removeOwnPairs() : OtherThreads.removePairs();
    }

    /** Puts aside what a test has counted so far, while once-only code runs. */
    private static final class Interruption {
        private final int counter;
        private final long[] pairs = removePairsOfThisThread();
        private final ProbeCounts counts = new ProbeCounts();
        private final PassageLog passages = onOwner() ? PassageLog.OWN : PassageLog.OTHER_THREADS;

        Interruption(int counter) {
            this.counter = counter;
            counts.takeCounts(pairs);
            counts.takeCounts((onOwner() ? OtherThreads.PAIRS : BarbellProbes.OWN_PAIRS).toArray());
            synchronized (PassageLog.OTHER_THREADS) {
                counts.addPassages(passages.removeAll());
            }
            if (onOwner()) {
                CallSequenceLog.moveTo(counts);
            }
        }

        void end() {
            ProbeCounts once = new ProbeCounts();
            take(once, removePairsOfThisThread(), false);
            synchronized (PassageLog.OTHER_THREADS) {
                once.addPassages(passages.removeAll());
                passages.addAll(counts.passages());
            }
            if (onOwner()) {
                CallSequenceLog.restore(counts);
            }
            RAN_ONCE.put(counter, once);
            counts.returnCounts();
            returnPairsOfThisThread(pairs);
        }
    }
}
