package dev.barbell.probes;

import java.util.Arrays;

/** The bodies that the owner thread has entered from code without probes since the last collection, in order. */
final class EventLog {
    private static final int LIMIT = 1024;
    private static final int[] BODIES = new int[LIMIT];
    private static final long[] STATES = new long[LIMIT];
    private static int length;
    private static boolean justAdded;

    private EventLog() {}

    /** Returns whether it has room for more. */
    static boolean add(int body) {
        justAdded = length < LIMIT;
        if (justAdded) {
            STATES[length] = 0;
            BODIES[length++] = body;
        }
        return length < LIMIT;
    }

    /** The place of the event that the last probe added, or −1 if that was no event. It answers once. */
    static int takeNewest() {
        int newest = justAdded ? length - 1 : -1;
        justAdded = false;
        return newest;
    }

    static boolean hasNewest() {
        return justAdded;
    }

    static void setState(int event, long state) {
        if (event < length) {
            STATES[event] = state;
        }
    }

    static void moveTo(ProbeCounts probeCounts) {
        probeCounts.setEvents(Arrays.copyOf(BODIES, length), Arrays.copyOf(STATES, length));
        length = 0;
        justAdded = false;
    }
}
