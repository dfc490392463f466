package dev.barbell.model.paths;

import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Region;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.Trace;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.roaringbitmap.RoaringBitmap;

/** A region, its pieces, and the tests that took them. Tests go by their index in the recording. */
public final class TakenRegion {
    private final Program.Place place;
    private final Region region;
    private final List<TakenPiece> pieces;
    private final Map<Long, TakenPiece> byMarks = new HashMap<>();
    private final RoaringBitmap entered = new RoaringBitmap();
    private final RoaringBitmap cutShort = new RoaringBitmap();
    private final RoaringBitmap misfits = new RoaringBitmap();
    private final Map<Integer, RoaringBitmap> callers = new LinkedHashMap<>();

    TakenRegion(Program.Place place, Region region) {
        this.place = place;
        this.region = region;
        List<Piece> listed =
                isOverLimit() ? List.of() : PieceEnumerator.of(region.flow()).orElseThrow();
        pieces = listed.stream()
                .map(piece -> new TakenPiece(this, piece, new RoaringBitmap()))
                .toList();
        pieces.forEach(taken -> taken.piece().marks().forEach(marks -> byMarks.put(marks, taken)));
        if (isOverLimit()) {
            steps().stream()
                    .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                    .forEach(step -> callers.put(step.value(), new RoaringBitmap()));
        }
    }

    /** Gives out the sets of tests that a test joins by this trace, which entered the region. */
    void credit(Trace trace, Consumer<RoaringBitmap> sets) {
        int first = place.firstCounter();
        long cut = region.thrown() == Region.NEVER ? 0 : trace.count(first + region.thrown() + 1);
        sets.accept(entered);
        if (cut > 0) {
            sets.accept(cutShort);
        }
        if (region.tracking() == Region.Tracking.COUNTED && trace.count(first + region.entries()) > cut) {
            sets.accept(pieces.get(0).tests());
        }
        callers.forEach((call, tests) -> {
            List<Integer> counters = place.body().calls().get(call).reachedBy();
            if (counters.isEmpty() || counters.stream().anyMatch(counter -> trace.count(first + counter) > 0)) {
                sets.accept(tests);
            }
        });
    }

    RoaringBitmap setFor(RegionPassage passage) {
        TakenPiece taken = byMarks.get(passage.marks());
        if (taken != null) {
            return taken.tests();
        }
        return passage.marks() < 0 ? cutShort : misfits;
    }

    public Program.Place place() {
        return place;
    }

    public Region region() {
        return region;
    }

    public boolean isLoop() {
        return !place.body().regions().get(0).equals(region);
    }

    public boolean isOverLimit() {
        return region.tracking() == Region.Tracking.CALLS_ONLY;
    }

    /** None if it is over the limit. */
    public List<TakenPiece> pieces() {
        return pieces;
    }

    /** Each step that some way has, in the order of the code. */
    public List<FlowInstruction> steps() {
        return region.flow().stream().filter(FlowInstruction::isStep).distinct().toList();
    }

    public RoaringBitmap entered() {
        return entered;
    }

    /** The tests with a run that an exception cut short. */
    public RoaringBitmap cutShort() {
        return cutShort;
    }

    /** The tests with a run that came to its end by a way that the parser did not foresee. */
    public RoaringBitmap misfits() {
        return misfits;
    }

    /** The tests that reached a call site of a region that is over the limit. */
    public RoaringBitmap callersOf(int call) {
        return Objects.requireNonNull(callers.get(call));
    }

    /** A step in a word or two: the name of the method that it calls, or {@code loop}. */
    public String nameOf(FlowInstruction step) {
        if (step.kind() == FlowInstruction.Kind.LOOP) {
            return "loop";
        }
        String name = ShortNames.ofMethod(place.body().calls().get(step.value()).target());
        return name.substring(name.indexOf('.') + 1);
    }

    public int lineOf(FlowInstruction step) {
        return step.kind() == FlowInstruction.Kind.LOOP
                ? place.body().regions().get(step.value()).line()
                : place.body().calls().get(step.value()).line();
    }

    /** As in {@code Steps.run, loop on line 5}. */
    public String name() {
        return ShortNames.ofBody(place.body()) + (isLoop() ? ", loop on line " + region.line() : "");
    }
}
