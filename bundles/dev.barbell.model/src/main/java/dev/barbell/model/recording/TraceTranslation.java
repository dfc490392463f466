package dev.barbell.model.recording;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Puts traces of one version of the code into the numbers of another. */
public final class TraceTranslation {
    private final Program from;
    private final Program to;
    private final int[] bodies;
    private final BitSet sameCounters = new BitSet();
    private final BitSet sameRegions = new BitSet();

    /** The bodies of edited files whose counters mean what they did. */
    private final BitSet sameShape = new BitSet();

    public TraceTranslation(Program from, Program to) {
        this.from = from;
        this.to = to;
        bodies = new int[from.places().size()];
        for (Place old : from.places()) {
            Place now = to.find(old.body().key(), old.file().module());
            bodies[old.index()] = now == null ? Trace.OUTSIDE : now.index();
            if (now != null
                    && old.file().digest().equals(now.file().digest())
                    && old.body().counters() == now.body().counters()) {
                sameCounters.set(old.index());
                sameRegions.set(
                        old.index(), old.body().regions().equals(now.body().regions()));
            } else if (now != null) {
                sameShape.set(old.index(), haveSameShape(old.body(), now.body()));
            }
        }
    }

    /** Whether the trace loses nothing, as all that it ran is the same in both versions. */
    public boolean isExact(Trace trace) {
        return IntStream.range(0, trace.size())
                .allMatch(i ->
                        sameRegions.get(from.placeOfCounter(trace.counterAt(i)).index()));
    }

    private static boolean haveSameShape(Body old, Body now) {
        return old.counters() == now.counters()
                && old.regions().equals(now.regions())
                && old.statements().equals(now.statements());
    }

    /** The bodies that the trace entered and that have changed too much for its counts, by their new numbers. */
    public IntStream bodiesLostBy(Trace trace) {
        return trace.entered().stream()
                .filter(old -> !sameCounters.get(old) && !sameShape.get(old))
                .map(this::body)
                .filter(body -> body != Trace.OUTSIDE);
    }

    /**
     * Of an edited file the calls carry over, and the counts of the bodies that have kept their shape. With
     * {@code guess} the entries of all its bodies carry over instead, and any call site of an entered one may have run.
     */
    public Trace of(Trace trace, boolean guess) {
        Trace.Builder translated = new Trace.Builder().otherThreads(trace.otherThreads());
        for (int i = 0; i < trace.size(); i++) {
            Place old = from.placeOfCounter(trace.counterAt(i));
            if (sameCounters.get(old.index()) || (!guess && sameShape.get(old.index()))) {
                translated.count(counter(old, trace.counterAt(i)), trace.countAt(i));
            } else if (guess && bodies[old.index()] != Trace.OUTSIDE && trace.counterAt(i) == old.firstCounter()) {
                Place now = to.places().get(bodies[old.index()]);
                translated.count(now.firstCounter(), trace.countAt(i));
                now.body().calls().stream()
                        .flatMap(site -> site.reachedBy().stream())
                        .filter(counter -> counter > 0)
                        .distinct()
                        .forEach(counter -> translated.count(now.firstCounter() + counter, 1));
            }
        }
        for (int i = 0; i < trace.pairCount(); i++) {
            if (body(trace.calleeAt(i)) != Trace.OUTSIDE) {
                translated.pair(body(trace.callerAt(i)), body(trace.calleeAt(i)));
            }
        }
        for (RegionPassage passage : trace.passages()) {
            Place old = from.placeOfCounter(passage.region());
            if (sameRegions.get(old.index()) || (!guess && sameShape.get(old.index()))) {
                translated.passage(new RegionPassage(counter(old, passage.region()), passage.marks()));
            }
        }
        CallSequence sequence = trace.sequence();
        int[] calls = IntStream.range(0, sequence.length())
                .map(i -> body(sequence.bodyAt(i)))
                .filter(body -> body != Trace.OUTSIDE)
                .toArray();
        return translated
                .then(CallSequence.of(calls, sequence.fingerprint()))
                .then(trace.entries().renumbered(this::body))
                .build();
    }

    /** {@link Trace#OUTSIDE} for one that is gone. */
    public int body(int old) {
        return old == Trace.OUTSIDE ? Trace.OUTSIDE : bodies[old];
    }

    private int counter(Place old, int counter) {
        return to.places().get(bodies[old.index()]).firstCounter() + counter - old.firstCounter();
    }
}
