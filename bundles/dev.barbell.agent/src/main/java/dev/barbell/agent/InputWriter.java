package dev.barbell.agent;

import dev.barbell.probes.Harvest;
import dev.barbell.protocol.Counts;
import dev.barbell.protocol.Interval;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Puts what was used since the last event into the protocol's {@link Interval}. */
final class InputWriter {
    private static final AtomicInteger LOADED_CLASSES = new AtomicInteger();

    private final Map<Input, Integer> numbers = new HashMap<>();

    static void classLoaded() {
        LOADED_CLASSES.incrementAndGet();
    }

    /** Ends the current stretch, in which the probes have counted {@code counts}. */
    void fill(Interval interval, Harvest counts) {
        interval.stateChanges = JdkCalls.unobserved(GlobalState::harvest);
        Databases.commit();
        WrittenFiles.endStretch();
        Map<String, Long> alterations = Alterations.harvest();
        interval.altered = new ArrayList<>(alterations.keySet());
        interval.alteredBy = new long[alterations.size()];
        int next = 0;
        for (long difference : alterations.values()) {
            interval.alteredBy[next++] = difference;
        }
        List<Stretch> stretches;
        synchronized (InputLog.LOCK) {
            Reads.endStretch();
            SharedContexts.endStretch();
            stretches = InputLog.harvest();
            UseProbes.reset();
            CacheProbes.reset();
        }
        stretches.get(stretches.size() - 1).counts = counts;
        interval.usages = new ArrayList<>();
        for (Stretch stretch : stretches) {
            interval.usages.add(usageOf(stretch));
        }
        interval.loadedClasses = LOADED_CLASSES.getAndSet(0);
    }

    private Interval.Usage usageOf(Stretch stretch) {
        Interval.Usage usage = new Interval.Usage();
        usage.number = stretch.number;
        usage.probedClass = stretch.probedClass;
        if (stretch.counts != null) {
            usage.hasCounts = true;
            fill(usage.counts, stretch.counts);
        }
        usage.inputs = new ArrayList<>();
        for (Input input : stretch.inputs) {
            Interval.Used used = new Interval.Used();
            Integer known = numbers.putIfAbsent(input, numbers.size());
            used.number = known == null ? Interval.Used.NEW : known;
            used.kind = input.kind;
            used.name = input.name;
            usage.inputs.add(used);
        }
        usage.reliedOn = new ArrayList<>();
        for (SharedWork work : stretch.reliedOn) {
            Interval.Reliance reliance = new Interval.Reliance();
            reliance.usage = work.stretch;
            reliance.scope = work.scope;
            reliance.method = work.method;
            usage.reliedOn.add(reliance);
        }
        return usage;
    }

    static void fill(Counts counts, Harvest harvest) {
        counts.counters = harvest.counters();
        counts.counts = harvest.counts();
        counts.pairs = harvest.pairs();
        counts.passages = harvest.passages();
        counts.sequence = harvest.sequence();
        counts.fingerprint = harvest.fingerprint();
        counts.entries = harvest.events();
        counts.states = harvest.states();
        counts.otherThreads = harvest.otherThreads();
    }
}
