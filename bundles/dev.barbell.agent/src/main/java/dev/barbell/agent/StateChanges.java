package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Follows by how much tests alter what outlasts them: static counters, and the objects that static fields hold. A
 * difference, unlike a value, is the same whichever tests have run before.
 */
final class StateChanges {
    private static final List<Before> ALTERED = new ArrayList<>();
    private static final Map<String, Long> DIFFERENCES = new TreeMap<>();

    /** It must not keep the object alive, as a test may wait for that to be collected. */
    private static final class Before extends WeakReference<Object> {
        final SharedState state;
        final String field;
        final long sum;

        Before(Object held, SharedState state, String field, long sum) {
            super(held);
            this.state = state;
            this.field = field;
            this.sum = sum;
        }
    }

    private StateChanges() {}

    /** For an object that a static field holds, just before code may alter it. */
    static void beforeChange(Object held, SharedState state, String field) {
        synchronized (InputLog.LOCK) {
            if (state.isAltered || isSharedWork()) {
                return;
            }
            state.isAltered = true;
        }
        // Any change to an object that cannot be read makes a difference of 1.
        Before before = new Before(held, state, field, sumOf(held) - (HeldObjects.isReadable(held) ? 0 : 1));
        synchronized (InputLog.LOCK) {
            ALTERED.add(before);
        }
    }

    static void add(String name, long difference) {
        synchronized (InputLog.LOCK) {
            DIFFERENCES.merge(name, difference, Long::sum);
        }
    }

    /** What is done once falls to whichever test comes first, so it is no part of what that one leaves. */
    static boolean isSharedWork() {
        return InputLog.isInInitializer() || SharedContexts.isStarting();
    }

    private static long sumOf(Object held) {
        return JdkCalls.unobserved(() -> HeldObjects.sumOf(held));
    }

    /** The differences since the last call, by the words for what was altered. */
    static Map<String, Long> collect() {
        StaticObjects.markStored();
        ThreadLocals.collect();
        List<Before> altered;
        synchronized (InputLog.LOCK) {
            altered = new ArrayList<>(ALTERED);
            ALTERED.clear();
            altered.forEach(before -> before.state.isAltered = false);
        }
        for (Before before : altered) {
            Object held = before.get();
            long difference = held == null ? 0 : sumOf(held) - before.sum;
            if (held != null && difference != 0) {
                add(before.field, difference);
                StaticObjects.mark(held, before.field);
            }
        }
        synchronized (InputLog.LOCK) {
            Map<String, Long> differences = new TreeMap<>(DIFFERENCES);
            DIFFERENCES.clear();
            return differences;
        }
    }
}
