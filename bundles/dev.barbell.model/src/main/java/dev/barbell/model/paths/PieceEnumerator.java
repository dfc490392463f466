package dev.barbell.model.paths;

import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Region;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the pieces of a flow, by following all ways through it and merging those that have the same marks. */
public final class PieceEnumerator {
    /** A list that shares its start with others. */
    private record Way(@Nullable Way before, @Nullable FlowInstruction last, long marks, int steps, int length) {
        /** A loop's condition is passed again and again, but only its first outcome leads anywhere new. */
        Way then(FlowInstruction next) {
            for (Way way = this; way != null; way = way.before) {
                if (way.last != null && isRepeat(way.last, next)) {
                    return this;
                }
            }
            return new Way(this, next, marks, steps + (next.isStep() ? 1 : 0), length + 1);
        }

        private static boolean isRepeat(FlowInstruction earlier, FlowInstruction next) {
            return earlier.kind() == next.kind() && earlier.value() == next.value();
        }

        /** The probes cannot tell how far into a statement an exception came, so all its calls count as passed. */
        boolean isBetterThan(Way other) {
            return steps == other.steps ? length < other.length : steps > other.steps;
        }

        List<FlowInstruction> toList() {
            Deque<FlowInstruction> all = new ArrayDeque<>();
            for (Way way = this; way != null && way.last != null; way = way.before) {
                all.push(way.last);
            }
            return List.copyOf(all);
        }
    }

    private final List<FlowInstruction> flow;
    private final Predicate<FlowInstruction> passable;
    private final List<Map<Long, Way>> arrivals;
    private final BitSet changed = new BitSet();

    private PieceEnumerator(List<FlowInstruction> flow, Predicate<FlowInstruction> passable) {
        this.flow = flow;
        this.passable = passable;
        arrivals = Stream.<Map<Long, Way>>generate(LinkedHashMap::new)
                .limit(flow.size() + 1L)
                .toList();
    }

    /** Nothing if there are more than {@link Region#MOST_PIECES}. The shortest come first. */
    public static Optional<List<Piece>> of(List<FlowInstruction> flow) {
        return new PieceEnumerator(flow, any -> true).waysToTheEnd().map(PieceEnumerator::merge);
    }

    /** The shortest way with these steps and one of these marks, all of whose conditions are among some counters. */
    static Optional<List<FlowInstruction>> wayOf(
            List<FlowInstruction> flow, List<FlowInstruction> steps, Set<Long> marks, IntPredicate moved) {
        long bits = marks.stream().reduce(0L, (first, second) -> first | second);
        Predicate<FlowInstruction> passable = next -> next.kind() == FlowInstruction.Kind.MARK
                ? (bits >> next.value() & 1) != 0
                : next.condition() == null || next.condition().isAmong(moved);
        return new PieceEnumerator(flow, passable)
                .waysToTheEnd().orElse(List.of()).stream()
                        .filter(way -> marks.contains(way.marks) && way.steps == steps.size())
                        .min(Comparator.comparingInt(Way::length))
                        .map(Way::toList);
    }

    private Optional<Collection<Way>> waysToTheEnd() {
        arrive(0, new Way(null, null, 0, 0, 0));
        for (int at = 0; at >= 0; at = changed.nextSetBit(0)) {
            changed.clear(at);
            List<Way> ways = List.copyOf(arrivals.get(at).values());
            if (ways.size() > Region.MOST_PIECES) {
                return Optional.empty();
            }
            if (at < flow.size() && passable.test(flow.get(at))) {
                follow(at, ways);
            }
        }
        return Optional.of(arrivals.get(flow.size()).values());
    }

    private void follow(int at, List<Way> ways) {
        FlowInstruction instruction = flow.get(at);
        for (Way way : ways) {
            switch (instruction.kind()) {
                case CALL, LOOP, WHEN -> arrive(at + 1, way.then(instruction));
                case MARK ->
                    arrive(
                            at + 1,
                            new Way(
                                    way.before,
                                    way.last,
                                    way.marks | 1L << instruction.value(),
                                    way.steps,
                                    way.length));
                case FORK -> {
                    arrive(at + 1, way);
                    arrive(instruction.value(), way);
                }
                case GOTO -> arrive(instruction.value(), way);
                case STOP -> {}
            }
        }
    }

    private void arrive(int at, Way way) {
        Way known = arrivals.get(at).get(way.marks);
        if (known == null || way.isBetterThan(known)) {
            arrivals.get(at).put(way.marks, way);
            changed.set(at);
        }
    }

    private static List<Piece> merge(Collection<Way> ways) {
        Map<List<FlowInstruction>, Piece> bySteps = new LinkedHashMap<>();
        for (Way way : ways.stream()
                .sorted(Comparator.comparingInt(Way::steps).thenComparingInt(Way::length))
                .toList()) {
            Piece piece = new Piece(way.toList(), new HashSet<>());
            bySteps.computeIfAbsent(piece.steps(), steps -> piece).marks().add(way.marks);
        }
        return List.copyOf(bySteps.values());
    }
}
