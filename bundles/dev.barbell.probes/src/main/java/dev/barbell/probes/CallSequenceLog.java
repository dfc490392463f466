package dev.barbell.probes;

import java.util.Arrays;

/**
 * The bodies that the owner thread has entered since the last collection, in order. While there is room for them, every
 * entry takes the probes' slow path, so the fast one need only keep the fingerprint.
 */
final class CallSequenceLog {
    static final int LIMIT = 4096;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    /** One more than the limit, which tells a sequence that is too long from one that just fits. */
    private static final int[] BODIES = new int[LIMIT + 1];

    private static int length;
    private static long fingerprint;

    private CallSequenceLog() {}

    static void mix(int body) {
        fingerprint = (fingerprint ^ body) * MIXER;
    }

    /** Returns whether it has room for more. */
    static boolean add(int body) {
        mix(body);
        if (length < BODIES.length) {
            BODIES[length++] = body;
        }
        return length < BODIES.length;
    }

    static void moveTo(ProbeCounts probeCounts) {
        probeCounts.setSequence(Arrays.copyOf(BODIES, length), fingerprint);
        length = 0;
        fingerprint = 0;
    }

    static void restore(ProbeCounts probeCounts) {
        length = probeCounts.sequence().length;
        System.arraycopy(probeCounts.sequence(), 0, BODIES, 0, length);
        fingerprint = probeCounts.fingerprint();
    }
}
