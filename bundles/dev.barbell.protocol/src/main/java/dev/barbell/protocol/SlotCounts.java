package dev.barbell.protocol;

import java.io.IOException;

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

    @Override
    public void transfer(MessageStream wire) throws IOException {
        counters = wire.numbers(counters);
        counts = wire.numbers(counts);
        pairs = wire.numbers(pairs);
        passages = wire.numbers(passages);
        sequence = wire.numbers(sequence);
        fingerprint = wire.number(fingerprint);
        entries = wire.numbers(entries);
        states = wire.numbers(states);
        otherThreads = wire.flag(otherThreads);
    }
}
