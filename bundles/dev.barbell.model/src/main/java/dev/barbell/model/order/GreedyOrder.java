package dev.barbell.model.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeSet;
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

    private record Bound(int index, long gain) {}

    private final Comparator<Bound> bestFirst;
    private final List<RoaringBitmap> sets;
    private final Weights weights;
    private final Bound[] totals;
    private final NavigableSet<Bound> waiting;
    private final int[] holders;
    private final List<Pick> picks = new ArrayList<>();
    private final RoaringBitmap wanted = new RoaringBitmap();

    private GreedyOrder(List<RoaringBitmap> sets, Weights weights, Comparator<Bound> byMerit) {
        bestFirst = byMerit.reversed().thenComparingInt(Bound::index);
        waiting = new TreeSet<>(bestFirst);
        this.sets = sets;
        this.weights = weights;
        totals = new Bound[sets.size()];
        holders = new int[weights.size()];
        for (int index = 0; index < sets.size(); index++) {
            totals[index] = new Bound(index, weights.sum(sets.get(index)));
            if (totals[index].gain() > 0) {
                waiting.add(totals[index]);
            }
            sets.get(index).forEach((int element) -> {
                if (holders[element]++ == 0 && weights.of(element) > 0) {
                    wanted.add(element);
                }
            });
        }
    }

    /** Orders the sets that weigh anything. The first round starts with {@code covered} already covered. */
    static List<Pick> of(List<RoaringBitmap> sets, Weights weights, RoaringBitmap covered) {
        GreedyOrder order = new GreedyOrder(sets, weights, Comparator.comparingLong(Bound::gain));
        order.round(1, RoaringBitmap.andNot(order.wanted, covered));
        for (int round = 2; !order.waiting.isEmpty(); round++) {
            order.round(round, order.wanted.clone());
        }
        return order.picks;
    }

    /** The sets that add anything, by weight added per cost. */
    static List<Pick> firstRound(List<RoaringBitmap> sets, Weights weights, double[] costs) {
        GreedyOrder order = new GreedyOrder(
                sets, weights, Comparator.comparingDouble(bound -> bound.gain() / costs[bound.index()]));
        order.round(1, order.wanted.clone());
        return order.picks;
    }

    /** Ends as soon as no waiting set holds an uncovered element, without scoring the others to find that out. */
    private void round(int round, RoaringBitmap uncovered) {
        Queue<Bound> rescored = new PriorityQueue<>(bestFirst);
        Bound unscored = waiting.isEmpty() ? null : waiting.first();
        while (!uncovered.isEmpty()) {
            Bound best;
            if (unscored != null && (rescored.isEmpty() || bestFirst.compare(unscored, rescored.element()) < 0)) {
                best = unscored;
                unscored = waiting.higher(unscored);
            } else {
                best = rescored.remove();
            }
            long gain = weights.sum(RoaringBitmap.and(sets.get(best.index()), uncovered));
            if (gain == best.gain()) {
                take(new Pick(best.index(), round, gain));
                uncovered.andNot(sets.get(best.index()));
            } else if (gain > 0) {
                rescored.add(new Bound(best.index(), gain));
            }
        }
    }

    private void take(Pick pick) {
        int index = pick.index();
        picks.add(pick);
        waiting.remove(totals[index]);
        sets.get(index).forEach((int element) -> {
            if (--holders[element] == 0) {
                wanted.remove(element);
            }
        });
    }
}
