package dev.barbell.source.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the number of states small. Ways stay apart while they are few, and are then joined, which proves less. */
final class StateJoiner {
    private static final int MOST_IN_ALL = 64;

    /** States that differ in any of this are never joined. {@code operand} is a boolean that is about to be tested. */
    private record Group(
            @Nullable Term marks,
            boolean needsNewOutcome,
            boolean fallsThrough,
            @Nullable Term operand) {
        static Group of(PathState state, int keptLocal) {
            Term top = state.frame.getStackSize() == 0 ? null : state.valueAt(state.slots() - 1);
            return new Group(
                    keptLocal == ExecutionObserver.NO_LOCAL ? null : state.valueAt(keptLocal),
                    state.trail.untaken() > 0,
                    state.fallsThrough,
                    top != null && top.isConstant() && top.range().fitsIn(ValueRange.BOOLEAN) ? top : null);
        }
    }

    private record AtLoop(int head, Group group) {}

    private final Map<AtLoop, List<PathState>> laterRounds = new HashMap<>();
    private final int mostAlike;

    /** {@code mostAlike} states that could be joined may stay apart. */
    StateJoiner(int mostAlike) {
        this.mostAlike = mostAlike;
    }

    /** States that stand for all of these. */
    List<PathState> reduce(List<PathState> states, int keptLocal, Terms.Site site) {
        if (states.size() <= mostAlike) {
            return states;
        }
        Collection<List<PathState>> groups = groupBy(states, state -> Group.of(state, keptLocal));
        int most = Math.max(1, Math.min(mostAlike, MOST_IN_ALL / groups.size()));
        List<PathState> fewer = new ArrayList<>();
        for (List<PathState> group : groups) {
            if (group.size() <= most) {
                fewer.addAll(group);
            } else {
                // Flags and counts that are still constants prove most.
                Collection<List<PathState>> alike =
                        most == 1 ? List.of(group) : groupBy(group, StateJoiner::constantsIn);
                (alike.size() <= most ? alike : List.of(group)).forEach(part -> fewer.add(PathState.join(part, site)));
            }
        }
        return fewer;
    }

    private static <K> Collection<List<PathState>> groupBy(List<PathState> states, Function<PathState, K> key) {
        return states.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static List<Optional<Term>> constantsIn(PathState state) {
        return IntStream.range(0, state.slots())
                .mapToObj(slot -> Optional.ofNullable(state.valueAt(slot)).filter(Term::isConstant))
                .toList();
    }

    /** The state in which to start another round of a loop. Nothing if a round has started in one that covers it. */
    Optional<PathState> nextRound(PathState state, int keptLocal, Terms.Site head, BitSet assigned) {
        IntPredicate changes = slot -> slot != keptLocal && assigned.get(slot);
        state.forgetRound(head, changes);
        List<PathState> started = laterRounds.computeIfAbsent(
                new AtLoop(head.instruction(), Group.of(state, keptLocal)), same -> new ArrayList<>());
        if (started.stream().anyMatch(earlier -> earlier.covers(state))) {
            return Optional.empty();
        }
        PathState next = state;
        if (started.size() >= mostAlike / 2 && !started.isEmpty()) {
            next = PathState.join(List.of(started.get(started.size() - 1), state), head);
            next.forgetRound(head, changes);
            if (started.get(started.size() - 1).covers(next)) {
                return Optional.empty();
            }
        }
        started.add(next.copy());
        return Optional.of(next);
    }
}
