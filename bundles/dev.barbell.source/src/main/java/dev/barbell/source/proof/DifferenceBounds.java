package dev.barbell.source.proof;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves the facts that bear on some terms. They are a graph in which the shortest path from a to b is the most that
 * {@code a - b} can be, and a negative cycle is a contradiction. Leaving out facts only ever proves less.
 */
final class DifferenceBounds {
    private static final int MOST_TERMS = 16;
    private static final int ZERO = 0;

    private final List<@Nullable Term> terms = new ArrayList<>();
    private final long[][] most;
    private boolean satisfiable = true;

    DifferenceBounds(List<Facts.Fact> facts, @Nullable Term first, @Nullable Term second) {
        terms.add(null);
        include(first);
        include(second);
        for (int before = 0; before < terms.size(); ) {
            before = terms.size();
            for (Facts.Fact fact : facts) {
                if (fact.left() != null
                        && fact.right() != null
                        && (terms.contains(fact.left()) || terms.contains(fact.right()))) {
                    include(fact.left());
                    include(fact.right());
                }
            }
        }
        most = new long[terms.size()][terms.size()];
        for (int a = 0; a < most.length; a++) {
            for (int b = 0; b < most.length; b++) {
                most[a][b] = a == b ? 0 : sum(ownRange(a).high(), -ownRange(b).low());
            }
        }
        solve(facts);
    }

    private void include(@Nullable Term term) {
        if (terms.size() < MOST_TERMS && !terms.contains(term)) {
            terms.add(term);
        }
    }

    private ValueRange ownRange(int index) {
        Term term = terms.get(index);
        return term == null ? new ValueRange(0, 0) : term.range();
    }

    private void solve(List<Facts.Fact> facts) {
        List<Facts.Fact> unequal = new ArrayList<>();
        for (Facts.Fact fact : facts) {
            int a = terms.indexOf(fact.left());
            int b = a < 0 ? a : terms.indexOf(fact.right());
            if (b >= 0 && fact.isUnequal()) {
                unequal.add(fact);
            } else if (b >= 0) {
                limit(a, b, fact.bound());
            }
        }
        // An excluded value says something only once it is at the end of a range.
        for (boolean narrowed = true; narrowed && satisfiable; ) {
            narrowed = false;
            for (Facts.Fact fact : unequal) {
                int a = terms.indexOf(fact.left());
                int b = terms.indexOf(fact.right());
                narrowed |= exclude(a, b, fact.bound()) || exclude(b, a, -fact.bound());
            }
        }
    }

    private boolean exclude(int a, int b, long difference) {
        boolean atTheEnd = most[a][b] == difference;
        if (atTheEnd) {
            limit(a, b, difference - 1);
        }
        return atTheEnd;
    }

    private void limit(int a, int b, long bound) {
        satisfiable &= sum(most[b][a], bound) >= 0;
        if (satisfiable && bound < most[a][b]) {
            for (int from = 0; from < most.length; from++) {
                for (int to = 0; to < most.length; to++) {
                    most[from][to] = Math.min(most[from][to], sum(sum(most[from][a], bound), most[b][to]));
                }
            }
        }
    }

    private static long sum(long first, long second) {
        return Math.max(first, second) >= ValueRange.UNBOUNDED ? ValueRange.UNBOUNDED : first + second;
    }

    boolean isSatisfiable() {
        return satisfiable;
    }

    ValueRange rangeOf(Term term) {
        int index = terms.indexOf(term);
        return new ValueRange(-most[ZERO][index], most[index][ZERO]);
    }
}
