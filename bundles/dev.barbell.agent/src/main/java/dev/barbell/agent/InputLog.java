package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance;
import dev.barbell.protocol.Interval.Used;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Collects the inputs of each interval, and the earlier work that it relies on. Any thread may add to it. */
final class InputLog {
    /** Guards all that the agent knows of inputs. No code but the JDK's and the agent's runs under it. */
    static final Object LOCK = new Object();

    /** What the JVM or a test framework keeps, which every later test relies on. */
    static final SharedState WHOLE_JVM = new SharedState();

    private static final List<IntervalInputs> INITIALIZERS = new ArrayList<>();
    private static final List<IntervalInputs> ENDED = new ArrayList<>();
    private static final Map<SharedState, IntervalInputs> NEWLY_KEPT = new HashMap<>();
    private static int intervals = 1;
    private static IntervalInputs current = new IntervalInputs(0);

    private InputLog() {}

    /** Whether adding it would change nothing. */
    static boolean has(UsedInput input) {
        synchronized (LOCK) {
            return (INITIALIZERS.isEmpty() ? current : INITIALIZERS.get(INITIALIZERS.size() - 1))
                    .inputs.contains(input);
        }
    }

    static void add(UsedInput input) {
        synchronized (LOCK) {
            current.inputs.add(input);
            for (IntervalInputs initializer : INITIALIZERS) {
                initializer.inputs.add(input);
            }
            boolean isOfAClass = input.kind == Used.Kind.ENTERED || input.kind == Used.Kind.DECLARATIONS;
            if (isFrameworkStarting() && !isOfAClass) {
                keep(WHOLE_JVM, input);
            }
        }
    }

    static boolean isFrameworkStarting() {
        synchronized (LOCK) {
            return current.number == 0;
        }
    }

    static void relyOn(SharedState state) {
        synchronized (LOCK) {
            for (SharedWork work : state.work) {
                relyOn(current, work);
                for (IntervalInputs initializer : INITIALIZERS) {
                    relyOn(initializer, work);
                }
            }
        }
    }

    private static void relyOn(IntervalInputs interval, SharedWork work) {
        if (work.interval != interval.number) {
            interval.reliedOn.add(work);
        }
    }

    /** Whether it was last changed before the current interval began. */
    static boolean isFromEarlierTest(SharedState state) {
        synchronized (LOCK) {
            return !state.work.isEmpty() && state.work.get(0).interval < current.number;
        }
    }

    /** Whoever relies on the state from now on relies on this thread's work. */
    static void change(SharedState state, Reliance.Scope scope, String method) {
        synchronized (LOCK) {
            IntervalInputs own = current;
            for (IntervalInputs initializer : INITIALIZERS) {
                own = initializer.thread == Thread.currentThread() ? initializer : own;
            }
            SharedWork work = new SharedWork(own.number, scope, method);
            if (!state.work.isEmpty() && state.work.get(0).interval != work.interval) {
                state.work.clear();
            }
            if (!state.work.contains(work)) {
                state.work.add(work);
            }
        }
    }

    /** Whoever relies on the state from now on has this input too. */
    static void keep(SharedState state, UsedInput input) {
        synchronized (LOCK) {
            state.kept = state.kept == null ? new HashSet<>() : state.kept;
            if (!state.kept.add(input)) {
                return;
            }
            IntervalInputs kept = NEWLY_KEPT.get(state);
            if (kept == null) {
                kept = new IntervalInputs(intervals++);
                kept.reliedOn.addAll(state.work);
                state.work.clear();
                state.work.add(new SharedWork(kept.number, Reliance.Scope.ALL, ""));
                NEWLY_KEPT.put(state, kept);
                ENDED.add(kept);
            }
            kept.inputs.add(input);
        }
    }

    static boolean isInInitializer() {
        // A counter in a loop asks this each time. The list cannot be empty to a thread that has added to it.
        if (INITIALIZERS.isEmpty()) {
            return false;
        }
        synchronized (LOCK) {
            return INITIALIZERS.stream().anyMatch(initializer -> initializer.thread == Thread.currentThread());
        }
    }

    static IntervalInputs beginInitializer() {
        synchronized (LOCK) {
            IntervalInputs initializer = new IntervalInputs(intervals++);
            INITIALIZERS.add(initializer);
            return initializer;
        }
    }

    /** {@code result} is the state of the class. */
    static void endInitializer(IntervalInputs initializer, SharedState result) {
        synchronized (LOCK) {
            change(result, Reliance.Scope.ALL, "");
            INITIALIZERS.remove(initializer);
            ENDED.add(initializer);
            // The probes keep what an initializer runs from the test that has set it off.
            relyOn(result);
        }
    }

    /** Ends the current interval, which comes last, after the others that have ended since the last call. */
    static List<IntervalInputs> collect() {
        synchronized (LOCK) {
            current.reliedOn.addAll(WHOLE_JVM.work);
            List<IntervalInputs> all = new ArrayList<>(ENDED);
            all.add(current);
            ENDED.clear();
            NEWLY_KEPT.clear();
            current = new IntervalInputs(intervals++);
            return all;
        }
    }
}
