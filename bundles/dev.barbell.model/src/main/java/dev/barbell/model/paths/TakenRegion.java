package dev.barbell.model.paths;

import com.google.common.base.Suppliers;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Region;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.Trace;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** A region, its pieces, and the tests that took them. Tests go by their index in the recording. */
public final class TakenRegion {
    private record Distinction(PieceKind kind, List<Condition> conditions) {
        Distinction(TakenPiece piece) {
            this(piece.kind(), piece.mainDistinction());
        }
    }

    private final Program.Place place;
    private final Region region;
    private final List<TakenPiece> pieces;
    private final Map<Long, TakenPiece> byMarks = new HashMap<>();
    private final RoaringBitmap entered = new RoaringBitmap();
    private final RoaringBitmap cutShort = new RoaringBitmap();
    private final RoaringBitmap misfits = new RoaringBitmap();
    private final Map<Integer, RoaringBitmap> callers = new LinkedHashMap<>();

    private final PathCoverage coverage;

    private final Supplier<Map<Distinction, TakenPiece>> byDistinction = Suppliers.memoize(() -> pieces().stream()
            .collect(Collectors.toMap(
                    Distinction::new,
                    piece -> piece,
                    BinaryOperator.minBy(Comparator.comparingInt(TakenPiece::changesToNearest)))));
    private final Supplier<Boolean> unreachable = Suppliers.memoize(() -> entered.isEmpty()
            && !entries().isEmpty()
            && entries().stream().noneMatch(TakenPiece::isPossible)
            // A run that an exception cuts short takes no piece around the loop, but may enter it.
            && !classifier().mayEnter(region()));

    TakenRegion(PathCoverage coverage, Program.Place place, Region region) {
        this.coverage = coverage;
        this.place = place;
        this.region = region;

        List<Piece> listed =
                isOverLimit() ? List.of() : PieceEnumerator.of(region.flow()).orElseThrow();
        pieces = listed.stream().map(piece -> new TakenPiece(this, piece)).toList();
        pieces.forEach(taken -> taken.piece().marks().forEach(marks -> byMarks.put(marks, taken)));
        if (isOverLimit()) {
            steps().stream()
                    .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                    .forEach(step -> callers.put(step.value(), new RoaringBitmap()));
        }
    }

    /** Gives out the sets of tests that a test joins by this trace, which entered the region. */
    void credit(int test, Trace trace, Consumer<RoaringBitmap> sets) {
        int first = place.firstCounter();
        long cut = region.thrown() == Region.NEVER ? 0 : trace.count(first + region.thrown() + 1);
        sets.accept(entered);
        if (cut > 0) {
            sets.accept(cutShort);
        }
        if (region.tracking() == Region.Tracking.COUNTED && trace.count(first + region.entries()) > cut) {
            sets.accept(pieces.get(0).takenIn(test, trace, pieces.get(0).piece().marks()));
        }
        callers.forEach((call, tests) -> {
            List<Integer> counters = place.body().calls().get(call).reachedBy();
            if (counters.isEmpty() || counters.stream().anyMatch(counter -> trace.count(first + counter) > 0)) {
                sets.accept(tests);
            }
        });
    }

    RoaringBitmap setFor(int test, Trace trace, RegionPassage passage) {
        TakenPiece taken = byMarks.get(passage.marks());
        if (taken != null) {
            return taken.takenIn(test, trace, Set.of(passage.marks()));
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

    /** Without those that are only on impossible pieces. */
    public List<FlowInstruction> possibleSteps() {
        Set<FlowInstruction> possible = pieces.stream()
                .filter(TakenPiece::isPossible)
                .flatMap(piece -> piece.piece().steps().stream())
                .collect(Collectors.toSet());
        return steps().stream()
                .filter(step -> isOverLimit() || possible.contains(step))
                .toList();
    }

    /** Of the pieces that the same conditions set apart, the one that is nearest to a test. */
    TakenPiece simplestLike(TakenPiece piece) {
        return Objects.requireNonNull(byDistinction.get().get(new Distinction(piece)));
    }

    PieceClassifier classifier() {
        return coverage.classifierOf(place);
    }

    /** The one that most tests take. */
    TakenPiece usualPiece() {
        return Collections.max(
                pieces, Comparator.comparingInt(piece -> piece.tests().getCardinality()));
    }

    /** The pieces of the region around a loop that enter it. None for a body. */
    private List<TakenPiece> entries() {
        List<TakenRegion> regions = coverage.regionsOf(place);
        FlowInstruction step = new FlowInstruction(FlowInstruction.Kind.LOOP, regions.indexOf(this));
        return regions.stream()
                .takeWhile(around -> !around.equals(this))
                .flatMap(around -> around.pieces.stream())
                .filter(piece -> piece.piece().way().contains(step))
                .toList();
    }

    /** Whether it is a loop that no test enters, and none can. */
    boolean isUnreachable() {
        return unreachable.get();
    }

    /** The untested piece that enters a loop, or the loops around it, with the fewest new outcomes. */
    Optional<TakenPiece> simplestEntry() {
        return entries().stream()
                .filter(piece -> piece.kind().isUntested())
                .min(Comparator.comparingInt(piece -> piece.way().newOutcomes().size()))
                .map(entry -> entry.region().entered.isEmpty()
                        ? entry.region().simplestEntry().orElse(entry)
                        : entry);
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
        return coverage.names()
                .withoutClass(place.body().calls().get(step.value()).target());
    }

    /** The same with the class of a callee that is in another. */
    public String fullNameOf(FlowInstruction step) {
        return step.kind() == FlowInstruction.Kind.LOOP
                ? "loop"
                : coverage.names().ofCall(place.body().calls().get(step.value()).target(), place.body());
    }

    public int lineOf(FlowInstruction step) {
        return step.kind() == FlowInstruction.Kind.LOOP
                ? place.body().regions().get(step.value()).line()
                : place.body().calls().get(step.value()).line();
    }

    /** As in {@code Steps.run, loop on line 5}. */
    public String name() {
        return coverage.names().of(place) + (isLoop() ? ", loop on line " + region.line() : "");
    }
}
