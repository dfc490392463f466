package dev.barbell.probes;

/** The sizes of the probes' arrays. They stand apart so that the other classes may be initialized in any order. */
final class ProbeCapacity {
    /** A power of two, so that a JVM which a test starts without the property counts harmlessly into few slots. */
    static final int COUNTERS = Integer.highestOneBit(Math.max(Integer.getInteger("barbell.counters", 0), 64)) << 1;

    private ProbeCapacity() {}
}
