package dev.barbell.probes;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The threads other than the one that runs the tests. They share one set of pairs and lock it only to add to it. */
final class OtherThreads {
    static final PairSet PAIRS = new PairSet();

    private static final List<CallStack> STACKS = new ArrayList<>();
    private static final ThreadLocal<CallStack> STACK = ThreadLocal.withInitial(OtherThreads::register);
    private static int pruneAt = 64;

    private OtherThreads() {}

    private static final class CallStack {
        final WeakReference<Thread> thread = new WeakReference<>(Thread.currentThread());
        int[] bodies = new int[32];
        int depth;

        boolean hasEnded() {
            Thread running = thread.get();
            return running == null || !running.isAlive();
        }
    }

    private static CallStack register() {
        CallStack stack = new CallStack();
        synchronized (PAIRS) {
            if (STACKS.size() >= pruneAt) {
                STACKS.removeIf(CallStack::hasEnded);
                pruneAt = 2 * STACKS.size() + 64;
            }
            STACKS.add(stack);
        }
        return stack;
    }

    /** Returns a negative number, which tells the exit probe that a guest entered. */
    static int enter(int body, int size) {
        CallStack stack = STACK.get();
        int depth = stack.depth;
        see(stack.bodies[depth], body, size);
        if (depth + 1 == stack.bodies.length) {
            stack.bodies = Arrays.copyOf(stack.bodies, 2 * stack.bodies.length);
        }
        stack.bodies[++stack.depth] = body;
        return ~depth;
    }

    static void exit(int entered) {
        STACK.get().depth = ~entered;
    }

    static void leaf(int body, int size) {
        CallStack stack = STACK.get();
        see(stack.bodies[stack.depth], body, size);
    }

    static void see(int caller, int body, int size) {
        if (!PAIRS.contains(caller, body)) {
            synchronized (PAIRS) {
                PAIRS.add(caller, body, size);
            }
        }
    }

    /** Takes the pairs. Bodies that are still running stay marked, as a worker's loop outlives the test. */
    static long[] removePairs() {
        synchronized (PAIRS) {
            long[] pairs = PAIRS.removeAll();
            STACKS.removeIf(CallStack::hasEnded);
            for (CallStack stack : STACKS) {
                int[] bodies = stack.bodies;
                for (int i = Math.min(stack.depth, bodies.length - 1); i > 0; i--) {
                    PAIRS.add(PairSet.RUNNING, bodies[i], BarbellProbes.SIZES[bodies[i] & BarbellProbes.MASK]);
                }
            }
            return pairs;
        }
    }
}
