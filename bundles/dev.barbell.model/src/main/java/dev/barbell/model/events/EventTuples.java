package dev.barbell.model.events;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The ordered pairs or triples of events in a sequence, next to each other or not. Each is one number. */
final class EventTuples {
    private static final int BITS = 21;

    private EventTuples() {}

    static long of(List<Integer> events) {
        long tuple = 0;
        for (int event : events) {
            tuple = tuple << BITS | event;
        }
        return tuple;
    }

    /** The earliest match of a tuple's start leaves most room for its end, so only first occurrences are followed. */
    static void addAll(int[] events, int size, Set<Long> tuples) {
        add(events, 0, size, 0, tuples);
    }

    private static void add(int[] events, int from, int left, long start, Set<Long> tuples) {
        Set<Integer> seen = new HashSet<>();
        for (int i = from; i < events.length; i++) {
            if (seen.add(events[i])) {
                long longer = start << BITS | events[i];
                if (left == 1) {
                    tuples.add(longer);
                } else {
                    add(events, i + 1, left - 1, longer, tuples);
                }
            }
        }
    }
}
