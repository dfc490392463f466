package dev.barbell.model.paths;

import com.google.common.base.Suppliers;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Region;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the kind and the way of each piece of a body. */
final class PieceClassifier {
    private final List<TakenRegion> regions;
    private final Supplier<IntPredicate> movable;
    private final IntPredicate taken;
    private final Supplier<Map<Integer, Map<Long, PossibleWay>>> proof;
    private final Map<Integer, Condition> outcomes = new HashMap<>();

    /** {@code moved} has the program's counters that some test has moved. */
    PieceClassifier(List<TakenRegion> regions, PieceProver prover, BitSet moved) {
        this.regions = regions;
        movable = Suppliers.memoize(() -> prover.movableCounters(regions.get(0).place()));
        Program.Place place = regions.get(0).place();
        // Of a method that no test runs, it is enough to say so.
        taken = counter -> !moved.get(place.firstCounter()) || moved.get(place.firstCounter() + counter);
        proof = Suppliers.memoize(() -> toProve().isEmpty() ? Map.of() : prover.waysThrough(place, toProve(), taken));
        place.body()
                .outcomes()
                .forEach(outcome -> outcome.counters().forEach(counter -> outcomes.put(counter, outcome)));
    }

    private List<Integer> toProve() {
        return regions.stream()
                .filter(region -> region.region().tracking() == Region.Tracking.MARKED
                        && !region.pieces().stream().allMatch(TakenPiece::isTested))
                .map(regions::indexOf)
                .toList();
    }

    /** Whether a region has a piece that no test took, and the prover knows nothing of it. */
    boolean isUnproved() {
        return proof.get().size() < toProve().size();
    }

    boolean mayEnter(Region loop) {
        return movable.get().test(loop.entries());
    }

    PieceWay wayOf(TakenPiece piece) {
        TakenRegion region = piece.region();
        Optional<TakenPiece.Run> run = piece.simplestRun();
        if (run.isPresent()) {
            return new PieceWay(
                    PieceKind.TESTED,
                    within(
                            piece,
                            run.get().marks(),
                            counter -> run.get().trace().count(region.place().firstCounter() + counter) > 0),
                    List.of());
        } else if (region.isUnreachable()) {
            return impossible(piece);
        }
        return Optional.ofNullable(proof.get().get(regions.indexOf(region)))
                .map(ways -> proved(piece, ways))
                .orElseGet(() -> unproved(piece));
    }

    private static List<FlowInstruction> within(TakenPiece piece, Set<Long> marks, IntPredicate moved) {
        return PieceEnumerator.wayOf(
                        piece.region().region().flow(), piece.piece().steps(), marks, moved)
                .orElseGet(() ->
                        // An exception has come before the run got as far as its marks say.
                        piece.piece().way().stream()
                                .filter(next -> next.condition() == null
                                        || next.condition().isAmong(moved))
                                .toList());
    }

    private static PieceWay impossible(TakenPiece piece) {
        return new PieceWay(PieceKind.IMPOSSIBLE, piece.piece().way(), List.of());
    }

    private PieceWay proved(TakenPiece piece, Map<Long, PossibleWay> ways) {
        return piece.piece().marks().stream()
                .sorted()
                .flatMap(marks -> Stream.ofNullable(ways.get(marks)).map(way -> Map.entry(marks, way)))
                .min(Map.Entry.comparingByValue(Comparator.<PossibleWay>comparingInt(
                                way -> way.untaken().size())
                        .thenComparingInt(way -> way.counters().size())))
                .map(best -> new PieceWay(
                        best.getValue().untaken().isEmpty()
                                        && !piece.region().entered().isEmpty()
                                ? PieceKind.NEW_COMBINATION
                                : PieceKind.NEW_BRANCH,
                        within(piece, Set.of(best.getKey()), best.getValue().counters()::contains),
                        best.getValue().untaken().stream()
                                .map(outcomes::get)
                                .filter(Objects::nonNull)
                                .toList()))
                .orElseGet(() -> impossible(piece));
    }

    /** Every way through the flow then counts as possible. */
    private PieceWay unproved(TakenPiece piece) {
        TakenRegion region = piece.region();
        Optional<List<FlowInstruction>> ofTakenOutcomes = PieceEnumerator.wayOf(
                region.region().flow(), piece.piece().steps(), piece.piece().marks(), taken);
        List<FlowInstruction> testedSteps = region.pieces().stream()
                .filter(TakenPiece::isTested)
                .flatMap(tested -> tested.piece().steps().stream())
                .distinct()
                .toList();
        if (ofTakenOutcomes.isPresent()
                && region.pieces().stream().anyMatch(TakenPiece::isTested)
                && testedSteps.containsAll(piece.piece().steps())) {
            return new PieceWay(PieceKind.NEW_COMBINATION, ofTakenOutcomes.get(), List.of());
        }
        List<FlowInstruction> way = ofTakenOutcomes.orElse(piece.piece().way());
        return new PieceWay(
                PieceKind.NEW_BRANCH,
                way,
                way.stream()
                        .map(FlowInstruction::condition)
                        .filter(Objects::nonNull)
                        .filter(condition -> !condition.isAmong(taken))
                        .toList());
    }
}
