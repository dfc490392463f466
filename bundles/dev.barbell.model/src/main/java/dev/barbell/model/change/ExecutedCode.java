package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.Trace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.roaringbitmap.RoaringBitmap;

/** The code that one test ran, as counters of the version that it ran on. */
final class ExecutedCode {
    private final RecordedTest test;
    private final CounterIndex counters;
    private final RoaringBitmap own;
    private final RoaringBitmap setUp;
    private final RoaringBitmap all;
    private final Supplier<Map<Integer, Integer>> depths = Suppliers.memoize(this::findDepths);

    ExecutedCode(RecordedTest test, CounterIndex counters, RoaringBitmap own, RoaringBitmap setUp) {
        this.test = test;
        this.counters = counters;
        this.own = own;
        this.setUp = setUp;
        all = RoaringBitmap.or(own, setUp);
    }

    RecordedTest test() {
        return test;
    }

    CounterIndex counters() {
        return counters;
    }

    /** What its invocations ran. */
    RoaringBitmap own() {
        return own;
    }

    /** What its class's set-up and the initializers that it relies on ran. */
    RoaringBitmap setUp() {
        return setUp;
    }

    RoaringBitmap all() {
        return all;
    }

    /** How many calls deep the test is when it first can be in the body with this counter. Its own calls are 1. */
    int depthOf(int counter) {
        Map<Integer, Integer> known = depths.get();
        return known.getOrDefault(counters.program().placeOfCounter(counter).index(), known.size());
    }

    private Map<Integer, Integer> findDepths() {
        Map<Integer, RoaringBitmap> callees = new HashMap<>();
        for (TestCoverage.Invocation invocation : test.coverage().invocations()) {
            Trace trace = invocation.trace();
            for (int i = 0; i < trace.pairCount(); i++) {
                callees.computeIfAbsent(trace.callerAt(i), caller -> new RoaringBitmap())
                        .add(trace.calleeAt(i));
            }
        }
        Map<Integer, Integer> found = new HashMap<>(Map.of(Trace.OUTSIDE, 0));
        for (Deque<Integer> pending = new ArrayDeque<>(found.keySet()); !pending.isEmpty(); ) {
            int caller = pending.remove();
            int depth = found.getOrDefault(caller, 0) + 1;
            for (int callee : callees.getOrDefault(caller, new RoaringBitmap())) {
                if (found.putIfAbsent(callee, depth) == null) {
                    pending.add(callee);
                }
            }
        }
        return found;
    }
}
