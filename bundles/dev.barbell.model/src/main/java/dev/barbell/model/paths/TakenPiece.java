package dev.barbell.model.paths;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.barbell.model.program.Condition;
import dev.barbell.model.recording.Trace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** A piece and the tests that took it. Any thread may ask, once the recording has been read. */
public final class TakenPiece {
    /**
     * A trace in which a test took the piece.
     *
     * @param marks one of which it reported
     * @param counters how many of the body's it moved
     */
    record Run(int test, Trace trace, Set<Long> marks, int counters) {}

    private final TakenRegion region;
    private final Piece piece;
    private final RoaringBitmap tests = new RoaringBitmap();
    private final Supplier<PieceWay> way;
    private final Supplier<Optional<NearestTest>> nearest;
    private @Nullable Run simplest;

    TakenPiece(TakenRegion region, Piece piece) {
        this.region = region;
        this.piece = piece;
        way = Suppliers.memoize(() -> region.classifier().wayOf(this));
        nearest = Suppliers.memoize(() -> kind().isUntested() ? NearestTest.of(this) : Optional.empty());
    }

    /** Returns the set of tests that a test with this trace joins. */
    RoaringBitmap takenIn(int test, Trace trace, Set<Long> marks) {
        int first = region.place().firstCounter();
        int counters = trace.movedBetween(first, first + region.place().body().counters());
        if (simplest == null || counters < simplest.counters()) {
            simplest = new Run(test, trace, marks, counters);
        }
        return tests;
    }

    /** The one that took the fewest other outcomes in the body, and so tells best which way it went. */
    Optional<Run> simplestRun() {
        return Optional.ofNullable(simplest);
    }

    public TakenRegion region() {
        return region;
    }

    public Piece piece() {
        return piece;
    }

    /** By their index in the recording. */
    public RoaringBitmap tests() {
        return tests;
    }

    public boolean isTested() {
        return !tests.isEmpty();
    }

    /** The first question about one that no test took runs the proof of its body. */
    public PieceKind kind() {
        return isTested() ? PieceKind.TESTED : way().kind();
    }

    public boolean isPossible() {
        return kind() != PieceKind.IMPOSSIBLE;
    }

    public PieceWay way() {
        return way.get();
    }

    /** Nothing unless it is untested and another piece of its region is tested. */
    public Optional<NearestTest> nearest() {
        return nearest.get();
    }

    public List<String> calls() {
        return piece.steps().stream().map(region::nameOf).toList();
    }

    /** As in {@code [loop f5]}. */
    public String text() {
        return "[" + String.join(" ", calls()) + "]";
    }

    /** The line of the first outcome that no test takes, or else where it parts last from the other pieces. */
    public int line() {
        return way().newOutcomes().stream()
                .findFirst()
                .or(() -> Streams.findLast(way().conditions().stream()))
                .map(Condition::line)
                .orElse(region.region().line());
    }

    /** What a test must make true to take it. */
    public String when(Function<Condition, String> wording) {
        List<Condition> conditions = way().allConditions();
        if (conditions.isEmpty()) {
            return region.entered().isEmpty() ? "it runs at all" : "it runs to its end";
        }
        return conditions.stream().map(wording).collect(Collectors.joining(", "));
    }

    /** The conditions that set it apart from the other pieces of its region. */
    public List<Condition> distinction() {
        List<Condition> own = mainDistinction();
        TakenPiece twin = region.simplestLike(this);
        List<Condition> ofTwin = twin.way().allConditions();
        return twin.equals(this)
                ? own
                : way().allConditions().stream()
                        .filter(condition ->
                                !ofTwin.contains(condition) || own.stream().anyMatch(condition::saysTheSameAs))
                        .toList();
    }

    int changesToNearest() {
        return nearest().map(found -> found.changes().size()).orElse(0);
    }

    /** Its new outcomes, or else its conditions that its nearest test or the usual way does not meet. */
    List<Condition> mainDistinction() {
        if (!way().newOutcomes().isEmpty()) {
            return way().newOutcomes();
        }
        return nearest().map(NearestTest::changes).orElseGet(() -> {
            TakenPiece usual = region.usualPiece();
            return way().conditions().stream()
                    .filter(condition ->
                            usual.equals(this) || !usual.way().conditions().contains(condition))
                    .toList();
        });
    }
}
