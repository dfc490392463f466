package dev.barbell.model.risk;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.ObservedCalls;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The calls between the project's bodies: those that the source shows, and those that only a recording saw. */
final class CallGraph {
    /**
     * A call site with the bodies that it reaches, of which there is at least one.
     *
     * @param reachedBy counters of the caller, one of which moves when it runs; none if the pair says all
     */
    record Call(Place caller, int parameters, boolean usesResult, List<Integer> reachedBy, RoaringBitmap callees) {
        boolean mayHaveRun(Trace trace) {
            if (reachedBy.isEmpty()) {
                return true;
            }
            for (int counter : reachedBy) {
                if (trace.count(caller.firstCounter() + counter) > 0) {
                    return true;
                }
            }
            return false;
        }
    }

    private final Program program;
    private final ObservedCalls seenCalls;
    private final List<Call> calls = new ArrayList<>();
    private final List<RoaringBitmap> seen;

    CallGraph(Program program, Collection<Trace> traces) {
        this.program = program;
        CallResolver dispatcher = new CallResolver(program);
        seenCalls = new ObservedCalls(program, dispatcher);
        seen = Stream.generate(RoaringBitmap::new)
                .limit(program.places().size())
                .toList();
        for (Trace trace : traces) {
            seenCalls.forEach(trace, (caller, callee) -> seen.get(caller).add(callee));
        }
        for (Place caller : program.places()) {
            addCalls(caller, seen.get(caller.index()), dispatcher);
        }
    }

    private void addCalls(Place caller, RoaringBitmap seen, CallResolver dispatcher) {
        RoaringBitmap unexplained = seen.clone();
        for (CallSite site : caller.body().calls()) {
            RoaringBitmap callees = dispatcher.candidates(site, caller);
            if (site.dispatch() == CallSite.Dispatch.LIBRARY_VIRTUAL) {
                callees = RoaringBitmap.and(callees, seen);
            }
            unexplained.andNot(callees);
            add(new Call(caller, site.parameters(), site.usesResult(), site.reachedBy(), outside(caller, callees)));
        }
        for (int callee : outside(caller, unexplained)) {
            Body body = program.places().get(callee).body();
            add(new Call(caller, body.parameters(), body.returnsValue(), List.of(), RoaringBitmap.bitmapOf(callee)));
        }
    }

    private void add(Call call) {
        if (!call.callees().isEmpty()) {
            calls.add(call);
        }
    }

    /** A method's own lambdas and inner classes are part of it, so running one of them is no call. */
    private RoaringBitmap outside(Place caller, RoaringBitmap callees) {
        List<Body> own = program.methods().get(caller.method()).bodies();
        if (own.size() == 1) {
            return callees;
        }
        int first = caller.index();
        while (first > 0 && program.places().get(first - 1).method() == caller.method()) {
            first--;
        }
        return RoaringBitmap.remove(callees, first + 1L, (long) first + own.size());
    }

    List<Call> calls() {
        return calls;
    }

    RoaringBitmap seenFrom(int body) {
        return seen.get(body);
    }

    ObservedCalls seenCalls() {
        return seenCalls;
    }
}
