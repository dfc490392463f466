package dev.barbell.source.proof;

import dev.barbell.model.paths.PossibleWay;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The counters that a way has moved, the last first.
 *
 * @param untaken how many of them no test has moved
 */
record CounterTrail(@Nullable CounterTrail before, int counter, int length, int untaken) {
    private static final int START_OF_ROUND = -1;
    static final CounterTrail EMPTY = new CounterTrail(null, START_OF_ROUND, 0, 0);

    /** The way that asks least of a new test comes first. */
    static final Comparator<CounterTrail> SIMPLEST =
            Comparator.comparingInt(CounterTrail::untaken).thenComparingInt(CounterTrail::length);

    CounterTrail then(int moved, boolean isTaken) {
        return new CounterTrail(this, moved, length + 1, untaken + (isTaken ? 0 : 1));
    }

    CounterTrail withoutLast() {
        return Objects.requireNonNullElse(before, this);
    }

    CounterTrail inNewRound() {
        return then(START_OF_ROUND, true);
    }

    PossibleWay toWay() {
        Set<Integer> inRegion = new HashSet<>();
        Deque<Integer> needed = new ArrayDeque<>();
        boolean inLastRound = true;
        for (CounterTrail trail = this; trail.before != null; trail = trail.before) {
            inLastRound &= trail.counter != START_OF_ROUND;
            if (inLastRound) {
                inRegion.add(trail.counter);
            }
            if (trail.untaken > trail.before.untaken) {
                needed.push(trail.counter);
            }
        }
        return new PossibleWay(inRegion, needed.stream().distinct().toList());
    }
}
