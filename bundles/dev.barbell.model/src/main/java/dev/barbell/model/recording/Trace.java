package dev.barbell.model.recording;

import dev.barbell.model.program.Program;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * What the probes counted over one interval of time, in the numbers of one {@link Program}: the counters that moved,
 * the caller-callee pairs of bodies and the passages, all in ascending order, the call sequence and the entries.
 * Immutable.
 */
public final class Trace {
    /** The caller of a body that code without probes called. */
    public static final int OUTSIDE = -1;

    public static final Trace EMPTY = new Builder().build();

    private final int[] counters;
    private final long[] counts;
    private final long[] pairs;
    private final List<RegionPassage> passages;
    private final CallSequence sequence;
    private final EntryCalls entries;
    private final boolean otherThreads;

    private Trace(int[] counters, long[] counts, Builder rest) {
        this.counters = counters;
        this.counts = counts;
        pairs = rest.distinctPairs();
        passages = List.copyOf(rest.passages);
        sequence = rest.sequence;
        entries = rest.entries;
        otherThreads = rest.otherThreads;
    }

    public List<RegionPassage> passages() {
        return passages;
    }

    public CallSequence sequence() {
        return sequence;
    }

    public EntryCalls entries() {
        return entries;
    }

    public int size() {
        return counters.length;
    }

    public int counterAt(int index) {
        return counters[index];
    }

    public long countAt(int index) {
        return counts[index];
    }

    public long count(int counter) {
        int index = Arrays.binarySearch(counters, counter);
        return index < 0 ? 0 : counts[index];
    }

    /** The counters that moved. */
    public RoaringBitmap moved() {
        return RoaringBitmap.bitmapOf(counters);
    }

    /** How many counters moved, from the first up to but without the second. */
    public int movedBetween(int from, int to) {
        return indexFrom(to) - indexFrom(from);
    }

    private int indexFrom(int counter) {
        int index = Arrays.binarySearch(counters, counter);
        return index < 0 ? -index - 1 : index;
    }

    /** The bodies that it entered. */
    public RoaringBitmap entered() {
        RoaringBitmap bodies = new RoaringBitmap();
        for (int i = 0; i < pairCount(); i++) {
            bodies.add(calleeAt(i));
        }
        return bodies;
    }

    public int pairCount() {
        return pairs.length;
    }

    public int callerAt(int index) {
        return (int) (pairs[index] >> Integer.SIZE);
    }

    public int calleeAt(int index) {
        return (int) pairs[index];
    }

    public boolean hasPair(int caller, int callee) {
        return Arrays.binarySearch(pairs, pack(caller, callee)) >= 0;
    }

    public static long pack(int caller, int callee) {
        return (long) caller << Integer.SIZE | callee;
    }

    /** Whether project code ran on a thread other than the test's own. */
    public boolean otherThreads() {
        return otherThreads;
    }

    public boolean isEmpty() {
        return counters.length == 0 && pairs.length == 0;
    }

    public boolean fits(Program program) {
        int bodies = program.places().size();
        for (int i = 0; i < pairs.length; i++) {
            if (callerAt(i) < OUTSIDE || callerAt(i) >= bodies || calleeAt(i) < 0 || calleeAt(i) >= bodies) {
                return false;
            }
        }
        if (passages.stream().anyMatch(passage -> passage.region() < 0 || passage.region() >= program.counters())
                || IntStream.concat(
                                IntStream.range(0, sequence.length()).map(sequence::bodyAt),
                                IntStream.range(0, entries.length()).map(entries::bodyAt))
                        .anyMatch(body -> body < 0 || body >= bodies)) {
            return false;
        }
        return counters.length == 0 || (counters[0] >= 0 && counters[counters.length - 1] < program.counters());
    }

    public Trace plus(Trace other) {
        if (other.isEmpty() || isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Builder().addAll(this).addAll(other).build();
    }

    /** The counts that go beyond those of {@code other}, with the pairs and passages that it lacks. */
    public Trace beyond(Trace other) {
        Builder rest = new Builder().otherThreads(otherThreads);
        for (int i = 0; i < counters.length; i++) {
            rest.count(counters[i], Math.max(0, counts[i] - other.count(counters[i])));
        }
        for (int i = 0; i < pairs.length; i++) {
            if (!other.hasPair(callerAt(i), calleeAt(i))) {
                rest.pair(callerAt(i), calleeAt(i));
            }
        }
        passages.stream()
                .filter(passage -> Collections.binarySearch(other.passages, passage) < 0)
                .forEach(rest::passage);
        return (rest.size == 0 ? rest : rest.then(sequence).then(entries)).build();
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof Trace other
                && Arrays.equals(counters, other.counters)
                && Arrays.equals(counts, other.counts)
                && Arrays.equals(pairs, other.pairs)
                && passages.equals(other.passages)
                && sequence.equals(other.sequence)
                && entries.equals(other.entries)
                && otherThreads == other.otherThreads;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(counters) + Arrays.hashCode(counts);
    }

    @Override
    public String toString() {
        return "counters " + Arrays.toString(counters) + ", counts " + Arrays.toString(counts) + ", pairs "
                + Arrays.toString(pairs);
    }

    /** Takes counts and pairs in any order, and adds up repeats. */
    public static final class Builder {
        private final LongStream.Builder keys = LongStream.builder();
        private final LongStream.Builder counts = LongStream.builder();
        private final LongStream.Builder pairs = LongStream.builder();
        private final SortedSet<RegionPassage> passages = new TreeSet<>();
        private CallSequence sequence = CallSequence.EMPTY;
        private EntryCalls entries = EntryCalls.NONE;
        private int size;
        private boolean otherThreads;

        public Builder passage(RegionPassage passage) {
            passages.add(passage);
            return this;
        }

        public Builder then(CallSequence next) {
            sequence = sequence.then(next);
            return this;
        }

        public Builder then(EntryCalls next) {
            entries = entries.then(next);
            return this;
        }

        /** Ignores a count below one, which racing threads can leave. */
        public Builder count(int counter, long count) {
            if (count > 0) {
                keys.add((long) counter << Integer.SIZE | size++);
                counts.add(count);
            }
            return this;
        }

        public Builder pair(int caller, int callee) {
            pairs.add(pack(caller, callee));
            return this;
        }

        public Builder otherThreads(boolean ran) {
            otherThreads |= ran;
            return this;
        }

        public Builder addAll(Trace trace) {
            for (int i = 0; i < trace.size(); i++) {
                count(trace.counters[i], trace.counts[i]);
            }
            Arrays.stream(trace.pairs).forEach(pairs);
            passages.addAll(trace.passages);
            return then(trace.sequence).then(trace.entries).otherThreads(trace.otherThreads);
        }

        public Trace build() {
            long[] order = keys.build().toArray();
            Arrays.sort(order);
            long[] unsorted = counts.build().toArray();
            int[] counters = new int[size];
            long[] sums = new long[size];
            int end = 0;
            for (long key : order) {
                int counter = (int) (key >> Integer.SIZE);
                if (end == 0 || counters[end - 1] != counter) {
                    counters[end++] = counter;
                }
                sums[end - 1] += unsorted[(int) key];
            }
            return new Trace(Arrays.copyOf(counters, end), Arrays.copyOf(sums, end), this);
        }

        private long[] distinctPairs() {
            long[] all = pairs.build().toArray();
            Arrays.sort(all);
            int end = 0;
            for (long pair : all) {
                if (end == 0 || all[end - 1] != pair) {
                    all[end++] = pair;
                }
            }
            return Arrays.copyOf(all, end);
        }
    }
}
