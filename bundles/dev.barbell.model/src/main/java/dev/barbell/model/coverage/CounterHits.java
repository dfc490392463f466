package dev.barbell.model.coverage;

import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Trace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** How often each counter of one version of the code has moved, and for which tests. Tests go by their indexes. */
final class CounterHits {
    /** A file of this version, and the number of its first counter. */
    record Placed(CounterHits hits, SourceFile file, int firstCounter) {}

    private final Map<String, Placed> files = new HashMap<>();
    private final long[] times;
    private final @Nullable RoaringBitmap[] tests;
    private final BitSet served = new BitSet();

    CounterHits(Program program) {
        times = new long[program.counters()];
        tests = new RoaringBitmap[program.counters()];
        int first = 0;
        for (SourceFile file : program.files()) {
            files.putIfAbsent(file.path(), new Placed(this, file, first));
            first += file.counters();
        }
    }

    Set<String> paths() {
        return files.keySet();
    }

    Optional<Placed> fileAt(String path) {
        return Optional.ofNullable(files.get(path));
    }

    /** The trace no longer holds unless {@code counts}, and then only says which tests are due on its code. */
    void add(Trace trace, RoaringBitmap ofTests, boolean counts) {
        int only = ofTests.getCardinality() == 1 ? ofTests.first() : -1;
        for (int i = 0; i < trace.size(); i++) {
            int counter = trace.counterAt(i);
            RoaringBitmap known = Objects.requireNonNullElseGet(tests[counter], RoaringBitmap::new);
            if (only < 0) {
                known.or(ofTests);
            } else {
                known.add(only);
            }
            tests[counter] = known;
            times[counter] += counts ? trace.countAt(i) : 0;
        }
    }

    /** Work that a test relies on has run, though the test that did it may since have gone. */
    void addServed(Trace trace) {
        trace.moved().forEach((int counter) -> served.set(counter));
    }

    long timesOf(int counter) {
        return Math.max(times[counter], served.get(counter) ? 1 : 0);
    }

    RoaringBitmap testsOf(int counter) {
        return Objects.requireNonNullElseGet(tests[counter], RoaringBitmap::new);
    }
}
