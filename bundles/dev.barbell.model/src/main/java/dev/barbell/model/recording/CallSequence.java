package dev.barbell.model.recording;

import java.util.Arrays;

/** The bodies that a test's own thread entered, in order. Immutable. */
public final class CallSequence {
    /** The same as the probes' own. */
    public static final int LIMIT = 4096;

    public static final CallSequence EMPTY = new CallSequence(new int[0], 0);

    private final int[] bodies;
    private final long fingerprint;

    private CallSequence(int[] bodies, long fingerprint) {
        this.bodies = bodies;
        this.fingerprint = fingerprint;
    }

    /** More bodies than the limit stand for a sequence that goes on, which the fingerprint covers whole. */
    public static CallSequence of(int[] bodies, long fingerprint) {
        return new CallSequence(
                Arrays.copyOf(bodies, Math.min(bodies.length, LIMIT + 1)), bodies.length > LIMIT ? fingerprint : 0);
    }

    public int length() {
        return bodies.length;
    }

    public int bodyAt(int index) {
        return bodies[index];
    }

    public boolean isWhole() {
        return bodies.length <= LIMIT;
    }

    /** Zero for a whole sequence, which needs none. */
    public long fingerprint() {
        return fingerprint;
    }

    public CallSequence then(CallSequence next) {
        if (bodies.length == 0 || next.bodies.length == 0) {
            return bodies.length == 0 ? next : this;
        }
        int[] both = Arrays.copyOf(bodies, bodies.length + next.bodies.length);
        System.arraycopy(next.bodies, 0, both, bodies.length, next.bodies.length);
        long mixed = fingerprint;
        for (int body : both) {
            mixed = (mixed ^ body) * 0x9E3779B97F4A7C15L;
        }
        return of(both, mixed + next.fingerprint);
    }

    /** Whether both are whole, and this is what is left of the other when some of its calls are struck out. */
    public boolean isProperSubsequenceOf(CallSequence other) {
        if (!other.isWhole() || bodies.length >= other.bodies.length) {
            return false;
        }
        int matched = 0;
        for (int i = 0; matched < bodies.length && bodies.length - matched <= other.bodies.length - i; i++) {
            if (bodies[matched] == other.bodies[i]) {
                matched++;
            }
        }
        return matched == bodies.length;
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof CallSequence other
                && fingerprint == other.fingerprint
                && Arrays.equals(bodies, other.bodies);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bodies) + Long.hashCode(fingerprint);
    }
}
