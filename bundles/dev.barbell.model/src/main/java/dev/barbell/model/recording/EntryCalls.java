package dev.barbell.model.recording;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The bodies that a test's own thread entered from code without probes, with the states after them. */
public final class EntryCalls {
    /** The same as the probes' own. */
    public static final int LIMIT = 1024;

    public static final long NO_STATE = 0;
    public static final EntryCalls NONE = new EntryCalls(new int[0], new long[0]);

    private final int[] bodies;
    private final long[] states;

    /** Without states, {@code states} may be empty. */
    public EntryCalls(int[] bodies, long[] states) {
        int length = Math.min(bodies.length, LIMIT);
        this.bodies = Arrays.copyOf(bodies, length);
        this.states = Arrays.copyOf(
                states, Arrays.stream(states).limit(length).anyMatch(state -> state != NO_STATE) ? length : 0);
    }

    public int length() {
        return bodies.length;
    }

    public int bodyAt(int index) {
        return bodies[index];
    }

    public long stateAt(int index) {
        return hasStates() ? states[index] : NO_STATE;
    }

    public boolean hasStates() {
        return states.length > 0;
    }

    EntryCalls then(EntryCalls next) {
        if (bodies.length == 0 || next.bodies.length == 0) {
            return bodies.length == 0 ? next : this;
        }
        return new EntryCalls(
                Ints.concat(bodies, next.bodies), Longs.concat(Arrays.copyOf(states, bodies.length), next.states));
    }

    /** Without those that become {@link Trace#OUTSIDE}. */
    public EntryCalls renumbered(IntUnaryOperator number) {
        int[] kept = IntStream.range(0, bodies.length)
                .filter(i -> number.applyAsInt(bodies[i]) != Trace.OUTSIDE)
                .toArray();
        return new EntryCalls(
                IntStream.of(kept).map(i -> number.applyAsInt(bodies[i])).toArray(),
                IntStream.of(kept).mapToLong(this::stateAt).toArray());
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof EntryCalls other
                && Arrays.equals(bodies, other.bodies)
                && Arrays.equals(states, other.states);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(bodies) + Arrays.hashCode(states);
    }
}
