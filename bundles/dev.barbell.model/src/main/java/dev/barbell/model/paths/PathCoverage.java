package dev.barbell.model.paths;

import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.MethodNames;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.Region;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.roaringbitmap.RoaringBitmap;

/** Which tests took which pieces of the newest program. Methods that are not fully known have no regions here. */
public final class PathCoverage {
    private final Recording recording;
    private final Program program;
    private final CallResolver dispatcher;
    private final RoaringBitmap outdated = new RoaringBitmap();
    private final List<List<TakenRegion>> regionsByBody = new ArrayList<>();
    private final Map<Integer, TakenRegion> regionsByName = new HashMap<>();
    private final Map<Integer, List<TakenRegion>> regionsByEntry = new HashMap<>();

    private final PieceProver prover;
    private final MethodNames names;
    private final Map<Integer, PieceClassifier> classifiers = new ConcurrentHashMap<>();
    private final BitSet moved = new BitSet();

    /** The prover is asked about a body when one of its untested pieces is. */
    public PathCoverage(Recording recording, PieceProver prover) {
        this.recording = recording;
        this.prover = prover;
        program = recording.program();
        names = new MethodNames(program);
        dispatcher = new CallResolver(program);
        SharedCoverage sharedCoverage = new SharedCoverage(recording);
        recording.tests().stream()
                .flatMap(RecordedTest::runs)
                .forEach(run -> outdated.or(sharedCoverage.bodiesWithoutCounts(run)));
        for (Place place : program.places()) {
            boolean known = program.isProbed(place)
                    && !isOutdated(place)
                    && program.methods().get(place.method()).unresolved().isEmpty();
            regionsByBody.add(
                    known
                            ? place.body().regions().stream()
                                    .map(region -> add(place, region))
                                    .toList()
                            : List.of());
        }
        IdentityHashMap<Trace, List<RoaringBitmap>> known = new IdentityHashMap<>();
        for (int test = 0; test < recording.tests().size(); test++) {
            RecordedTest recorded = recording.tests().get(test);
            for (Trace trace : recorded.runs()
                    .flatMap(run -> sharedCoverage.exactTracesOf(run).stream())
                    .toList()) {
                int first = test;
                for (RoaringBitmap tests : known.computeIfAbsent(trace, same -> setsJoinedBy(first, trace))) {
                    tests.add(test);
                }
            }
        }
    }

    private TakenRegion add(Place place, Region region) {
        TakenRegion taken = new TakenRegion(this, place, region);
        regionsByEntry
                .computeIfAbsent(place.firstCounter() + region.entries(), counter -> new ArrayList<>(1))
                .add(taken);
        if (region.tracking() == Region.Tracking.MARKED) {
            regionsByName.put(place.firstCounter() + region.thrown(), taken);
        }
        return taken;
    }

    private List<RoaringBitmap> setsJoinedBy(int test, Trace trace) {
        List<RoaringBitmap> sets = new ArrayList<>();
        for (int i = 0; i < trace.size(); i++) {
            moved.set(trace.counterAt(i));
            regionsByEntry
                    .getOrDefault(trace.counterAt(i), List.of())
                    .forEach(region -> region.credit(test, trace, sets::add));
        }
        for (RegionPassage passage : trace.passages()) {
            TakenRegion region = regionsByName.get(passage.region());
            if (region != null) {
                sets.add(region.setFor(test, trace, passage));
            }
        }
        return sets;
    }

    /** Whether it was edited after a test that enters it last passed, so that its untested pieces are not known. */
    public boolean isOutdated(Place body) {
        return outdated.contains(body.index());
    }

    PieceClassifier classifierOf(Place body) {
        return classifiers.computeIfAbsent(body.index(), same -> new PieceClassifier(regionsOf(body), prover, moved));
    }

    public MethodNames names() {
        return names;
    }

    public Recording recording() {
        return recording;
    }

    /** The body's own, then its loops'. */
    public List<TakenRegion> regionsOf(Place body) {
        return regionsByBody.get(body.index());
    }

    /** Every method and lambda that has regions, in the order of the code. */
    public List<BodyPaths> bodies() {
        return regionsByBody.stream()
                .filter(regions -> !regions.isEmpty())
                .map(BodyPaths::new)
                .toList();
    }

    /** The bodies' own regions that a call of a region may run. */
    public List<TakenRegion> calleesOf(TakenRegion caller, FlowInstruction call) {
        Place place = caller.place();
        return dispatcher.candidates(place.body().calls().get(call.value()), place).stream()
                .mapToObj(regionsByBody::get)
                .flatMap(regions -> regions.stream().limit(1))
                .toList();
    }
}
