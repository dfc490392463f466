package dev.barbell.agent;

import dev.barbell.probes.ProbeCounts;
import dev.barbell.protocol.Interval;
import dev.barbell.protocol.SlotCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Puts what was used since the last event into the protocol's {@link Interval}. */
final class InputWriter {
    private static final AtomicInteger LOADED_CLASSES = new AtomicInteger();

    private final Map<UsedInput, Integer> numbers = new HashMap<>();

    static void classLoaded() {
        LOADED_CLASSES.incrementAndGet();
    }

    /** Ends the current interval, in which the probes have counted {@code counts}. */
    void fill(Interval interval, ProbeCounts counts) {
        interval.stateChanges = JdkCalls.unobserved(GlobalState::collect);
        DatabaseUse.commit();
        WrittenFiles.endInterval();
        Map<String, Long> alterations = StateChanges.collect();
        interval.altered = new ArrayList<>(alterations.keySet());
        interval.alteredBy = new long[alterations.size()];
        int next = 0;
        for (long difference : alterations.values()) {
            interval.alteredBy[next++] = difference;
        }
        List<IntervalInputs> intervals;
        synchronized (InputLog.LOCK) {
            JdkReads.endInterval();
            SharedContexts.endInterval();
            intervals = InputLog.collect();
            UseProbes.reset();
            CacheProbes.reset();
        }
        intervals.get(intervals.size() - 1).counts = counts;
        interval.usages = new ArrayList<>();
        for (IntervalInputs inputs : intervals) {
            interval.usages.add(usageOf(inputs));
        }
        interval.loadedClasses = LOADED_CLASSES.getAndSet(0);
    }

    private Interval.Usage usageOf(IntervalInputs inputs) {
        Interval.Usage usage = new Interval.Usage();
        usage.number = inputs.number;
        usage.probedClass = inputs.probedClass;
        if (inputs.counts != null) {
            usage.hasCounts = true;
            fill(usage.counts, inputs.counts);
        }
        usage.inputs = new ArrayList<>();
        for (UsedInput input : inputs.inputs) {
            Interval.Used used = new Interval.Used();
            Integer known = numbers.putIfAbsent(input, numbers.size());
            used.number = known == null ? Interval.Used.NEW : known;
            used.kind = input.kind;
            used.name = input.name;
            usage.inputs.add(used);
        }
        usage.reliedOn = new ArrayList<>();
        for (SharedWork work : inputs.reliedOn) {
            Interval.Reliance reliance = new Interval.Reliance();
            reliance.usage = work.interval;
            reliance.scope = work.scope;
            reliance.method = work.method;
            usage.reliedOn.add(reliance);
        }
        return usage;
    }

    static void fill(SlotCounts counts, ProbeCounts probeCounts) {
        counts.counters = probeCounts.counters();
        counts.counts = probeCounts.counts();
        counts.pairs = probeCounts.pairs();
        counts.passages = probeCounts.passages();
        counts.sequence = probeCounts.sequence();
        counts.fingerprint = probeCounts.fingerprint();
        counts.entries = probeCounts.events();
        counts.states = probeCounts.states();
        counts.otherThreads = probeCounts.otherThreads();
    }
}
