package dev.barbell.model.recording;

import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/**
 * Reads the calls between bodies out of a trace. No probe can run ahead of {@code super(...)}, so the probes give a
 * constructor's {@linkplain CallSite#early() early calls} to its caller. This gives them back.
 */
public final class ObservedCalls {
    public interface Visitor {
        void call(int caller, int callee);
    }

    private final Program program;
    private final CallResolver dispatcher;
    private final BitSet staticInitializers = new BitSet();
    private final Map<Integer, List<Integer>> earlyCallers = new HashMap<>();
    private final Map<Integer, RoaringBitmap> ownTargets = new HashMap<>();
    private final Map<Integer, RoaringBitmap> borrowedTargets = new HashMap<>();

    public ObservedCalls(Program program, CallResolver dispatcher) {
        this.program = program;
        this.dispatcher = dispatcher;
        for (Place place : program.places()) {
            staticInitializers.set(place.index(), place.body().isStaticInitializer());
            for (int callee : targets(place.index(), true)) {
                earlyCallers.computeIfAbsent(callee, key -> new ArrayList<>()).add(place.index());
            }
        }
    }

    public void forEach(Trace trace, Visitor visitor) {
        for (int i = 0; i < trace.pairCount(); i++) {
            int caller = trace.callerAt(i);
            int callee = trace.calleeAt(i);
            if (staticInitializers.get(callee)) {
                // The JVM runs it, for whichever method comes first.
                continue;
            }
            List<Integer> constructors = earlyCallers.getOrDefault(callee, List.of());
            for (int constructor : constructors) {
                if (constructor != callee && trace.hasPair(caller, constructor)) {
                    visitor.call(constructor, callee);
                }
            }
            if (caller != Trace.OUTSIDE && (constructors.isEmpty() || !onlyBorrowed(caller, callee, trace))) {
                visitor.call(caller, callee);
            }
        }
    }

    private boolean onlyBorrowed(int caller, int callee, Trace trace) {
        RoaringBitmap own = ownTargets.computeIfAbsent(caller, body -> targets(body, false));
        if (own.contains(callee)) {
            return false;
        }
        // The second test finds constructors that never got as far as their entry probe.
        return earlyCallers.getOrDefault(callee, List.of()).stream().anyMatch(early -> trace.hasPair(caller, early))
                || borrowedTargets
                        .computeIfAbsent(caller, body -> earlyClosure(own))
                        .contains(callee);
    }

    private RoaringBitmap earlyClosure(RoaringBitmap called) {
        RoaringBitmap reached = new RoaringBitmap();
        RoaringBitmap fresh = called;
        while (!fresh.isEmpty()) {
            RoaringBitmap next = new RoaringBitmap();
            for (int body : fresh) {
                next.or(targets(body, true));
            }
            next.andNot(reached);
            reached.or(next);
            fresh = next;
        }
        return reached;
    }

    private RoaringBitmap targets(int body, boolean earlyOnly) {
        Place place = program.places().get(body);
        RoaringBitmap targets = new RoaringBitmap();
        for (CallSite site : place.body().calls()) {
            if (site.early() || !earlyOnly) {
                targets.or(dispatcher.candidates(site, place));
            }
        }
        return targets;
    }
}
