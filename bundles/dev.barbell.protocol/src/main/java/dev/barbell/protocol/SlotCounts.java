package dev.barbell.protocol;

/** What the probes have counted, by the test JVM's slots. The probes' ProbeCounts says what each array holds. */
public final class SlotCounts implements Message {
    public int[] counters = {};
    public long[] counts = {};
    public long[] pairs = {};
    public long[] passages = {};
    public int[] sequence = {};
    public long fingerprint;
    public int[] entries = {};
    public long[] states = {};
    public boolean otherThreads;
}
