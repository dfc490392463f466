package dev.barbell.model.paths;

import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/** The regions of one method or lambda: its own, then its loops'. */
public record BodyPaths(List<TakenRegion> regions) {
    public Program.Place place() {
        return regions.get(0).place();
    }

    public String name() {
        return regions.get(0).name();
    }

    public List<TakenPiece> pieces() {
        return regions.stream().flatMap(region -> region.pieces().stream()).toList();
    }

    /** Without the impossible ones. */
    public List<TakenPiece> untested() {
        return pieces().stream().filter(piece -> piece.kind().isUntested()).toList();
    }

    public int count(PieceKind kind) {
        return (int) pieces().stream().filter(piece -> piece.kind() == kind).count();
    }

    /**
     * Groups the untested pieces that are alike, the simplest of each group first. A group has those that start with
     * one new outcome, or the new combinations, or all of a method that no test runs.
     */
    public Collection<List<TakenPiece>> untestedAlike() {
        record Likeness(PieceKind kind, Optional<Condition> firstNewOutcome) {}
        Comparator<TakenPiece> simplest = Comparator.comparing(TakenPiece::kind)
                .thenComparing(piece ->
                        piece.region().isLoop() && piece.region().entered().isEmpty())
                .thenComparingInt(piece -> piece.way().newOutcomes().size())
                .thenComparingInt(TakenPiece::changesToNearest);
        Map<Likeness, List<TakenPiece>> groups = new LinkedHashMap<>();
        for (TakenPiece piece : untested().stream().sorted(simplest).toList()) {
            // A loop that no test enters goes with the piece that would enter it.
            TakenPiece like = piece.region().entered().isEmpty()
                    ? piece.region().simplestEntry().orElse(piece)
                    : piece;
            groups.computeIfAbsent(
                            new Likeness(
                                    like.kind(),
                                    like.way().newOutcomes().stream().findFirst()),
                            same -> new ArrayList<>())
                    .add(piece);
        }
        return groups.values();
    }

    public boolean isOverLimit() {
        return regions.stream().anyMatch(TakenRegion::isOverLimit);
    }

    /** Whether it has untested pieces on which no proof could be tried. */
    public boolean isUnproved() {
        return regions.get(0).classifier().isUnproved();
    }

    /** The tests that entered it. */
    public RoaringBitmap tests() {
        return regions.get(0).entered();
    }

    /** The tests with a run that an exception cut short. */
    public RoaringBitmap cutShort() {
        return regions.get(0).cutShort();
    }

    /** The tests with a whole run that fits no piece. */
    public RoaringBitmap misfits() {
        return RoaringBitmap.or(regions.stream().map(TakenRegion::misfits).iterator());
    }
}
