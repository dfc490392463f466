package dev.barbell.probes;

import org.jspecify.annotations.Nullable;

/** The further probes of a recording with states. They take the receiver's state when an event has ended. */
public final class StateProbes {
    private static @Nullable Object receiver;
    private static boolean isStatic;
    private static int event;

    private StateProbes() {}

    /** Of an object's fields, for the agent. */
    public static long fingerprintOf(Object value) {
        return DataState.of(value);
    }

    /** Follows an entry probe in an instance method. */
    public static void entered(Object self) {
        if (EventLog.hasNewest()) {
            begin(self, false);
        }
    }

    public static void enteredStatic(Class<?> type) {
        if (EventLog.hasNewest()) {
            begin(type, true);
        }
    }

    private static void begin(Object subject, boolean statics) {
        if (Thread.currentThread() == BarbellProbes.OWNER) {
            int newest = EventLog.takeNewest();
            // The event before may have ended by an exception that passed no probe.
            end();
            receiver = subject;
            isStatic = statics;
            event = newest;
        }
    }

    /** Comes before each return and each throw. */
    public static void leaving() {
        if (receiver != null
                && BarbellProbes.current == PairSet.OUTSIDE
                && Thread.currentThread() == BarbellProbes.OWNER) {
            end();
        }
    }

    /** A static initializer is no event, so the next method's entry must not be taken for it. */
    static void ignoreNewest() {
        if (Thread.currentThread() == BarbellProbes.OWNER) {
            EventLog.takeNewest();
        }
    }

    static void end() {
        Object subject = receiver;
        receiver = null;
        if (subject != null) {
            EventLog.setState(event, isStatic ? DataState.ofStatics((Class<?>) subject) : DataState.of(subject));
        }
    }
}
