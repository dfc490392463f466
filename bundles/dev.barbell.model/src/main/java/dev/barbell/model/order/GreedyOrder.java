package dev.barbell.model.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Repeatedly takes the set that adds the most weight not yet covered. When none adds any, it forgets what is covered
 * and goes on. Ties go to the set that comes first.
 *
 * <p>A set's gain only falls within a round, so its last known gain is an upper bound, and only the set with the
 * highest bound is scored again.
 */
final class GreedyOrder {
    /** The set at an index was taken in a round, counted from 1. */
    record Pick(int index, int round, long gain) {}

    /** The best comes first. A merit is a gain, or the bits of a gain per cost, which sort as their number does. */
    private record Bound(int index, long gain, long merit) implements Comparable<Bound> {
        @Override
        public int compareTo(Bound other) {
            return merit != other.merit ? Long.compare(other.merit, merit) : index - other.index;
        }
    }

    private final double @Nullable [] costs;
    private final int[][] sets;
    private final FixedPointWeights weights;
    private final List<Pick> picks = new ArrayList<>();

    /** Each set's whole weight, the best first. A round takes sets out of it as it passes them. */
    @SuppressWarnings("JdkObsolete")
    private final List<Bound> waiting = new LinkedList<>();

    private final BitSet taken = new BitSet();

    /** For each element, its weight until it is covered, and the waiting sets that hold it. */
    private final long[] uncovered;

    private final int[] holders;

    /** The elements that weigh anything and that a waiting set holds, and those of them that are not covered. */
    private int wanted;

    private int left;

    private GreedyOrder(int[][] sets, FixedPointWeights weights, double @Nullable [] costs) {
        this.sets = sets;
        this.weights = weights;
        this.costs = costs;
        uncovered = weights.toArray();
        holders = new int[uncovered.length];
        for (int index = 0; index < sets.length; index++) {
            enlist(index);
        }
        waiting.sort(null);
        left = wanted;
    }

    private void enlist(int index) {
        long gain = gainOf(index);
        if (gain > 0) {
            waiting.add(bound(index, gain));
        }
        for (int element : sets[index]) {
            wanted += holders[element]++ == 0 && uncovered[element] > 0 ? 1 : 0;
        }
    }

    /** Orders the sets that weigh anything. The first round starts with {@code covered} already covered. */
    static List<Pick> of(int[][] sets, FixedPointWeights weights, int... covered) {
        GreedyOrder order = new GreedyOrder(sets, weights, null);
        order.cover(covered);
        order.round(1);
        order.forget(covered);
        for (int round = 2; order.wanted > 0; round++) {
            order.round(round);
        }
        return order.picks;
    }

    /** The sets that add anything, by weight added per cost. */
    static List<Pick> firstRound(List<RoaringBitmap> sets, FixedPointWeights weights, double[] costs) {
        GreedyOrder order =
                new GreedyOrder(sets.stream().map(RoaringBitmap::toArray).toArray(int[][]::new), weights, costs);
        order.round(1);
        return order.picks;
    }

    /** Ends as soon as no waiting set holds an uncovered element, without scoring the others to find that out. */
    private void round(int round) {
        int first = picks.size();
        Queue<Bound> rescored = new PriorityQueue<>();
        Iterator<Bound> totals = waiting.iterator();
        Bound unscored = nextWaiting(totals);
        while (left > 0) {
            Bound best;
            if (unscored != null && (rescored.isEmpty() || unscored.compareTo(rescored.element()) < 0)) {
                best = unscored;
                unscored = nextWaiting(totals);
            } else {
                best = rescored.remove();
            }
            long gain = gainOf(best.index());
            if (gain == best.gain()) {
                take(new Pick(best.index(), round, gain));
            } else if (gain > 0) {
                rescored.add(bound(best.index(), gain));
            }
        }
        picks.subList(first, picks.size()).forEach(pick -> forget(sets[pick.index()]));
    }

    private @Nullable Bound nextWaiting(Iterator<Bound> totals) {
        while (totals.hasNext()) {
            Bound total = totals.next();
            if (!taken.get(total.index())) {
                return total;
            }
            totals.remove();
        }
        return null;
    }

    private Bound bound(int index, long gain) {
        return new Bound(index, gain, costs == null ? gain : Double.doubleToLongBits(gain / costs[index]));
    }

    private long gainOf(int index) {
        long gain = 0;
        for (int element : sets[index]) {
            gain += uncovered[element];
        }
        return gain;
    }

    private void take(Pick pick) {
        picks.add(pick);
        taken.set(pick.index());
        cover(sets[pick.index()]);
        for (int element : sets[pick.index()]) {
            wanted -= --holders[element] == 0 && weights.of(element) > 0 ? 1 : 0;
        }
    }

    private void cover(int[] elements) {
        for (int element : elements) {
            left -= uncovered[element] > 0 && holders[element] > 0 ? 1 : 0;
            uncovered[element] = 0;
        }
    }

    private void forget(int[] elements) {
        for (int element : elements) {
            uncovered[element] = weights.of(element);
        }
        left = wanted;
    }
}
