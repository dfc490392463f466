package dev.barbell.source.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is known on one way about the differences between terms. Immutable. */
final class Facts {
    static final Facts NONE = new Facts(new Fact[0]);

    /** Says that {@code left - right} is at most the bound, or else is not the bound. An absent term is 0. */
    record Fact(@Nullable Term left, @Nullable Term right, long bound, boolean isUnequal, long bits) {
        Fact(@Nullable Term left, @Nullable Term right, long bound, boolean isUnequal) {
            this(left, right, bound, isUnequal, bitOf(left) | bitOf(right));
        }

        int origin() {
            return Math.max(
                    left == null ? Term.BEFORE_THE_RUN : left.origin(),
                    right == null ? Term.BEFORE_THE_RUN : right.origin());
        }

        boolean implies(Fact other) {
            return bits == other.bits
                    && isUnequal == other.isUnequal
                    && (isUnequal ? bound == other.bound : bound <= other.bound)
                    && Objects.equals(left, other.left)
                    && Objects.equals(right, other.right);
        }
    }

    private final Fact[] all;

    private Facts(Fact[] all) {
        this.all = all;
    }

    static long bitOf(@Nullable Term term) {
        return term == null ? 0 : term.bit();
    }

    /** Whether one of them says as much. */
    boolean has(Fact wanted) {
        for (Fact fact : all) {
            if (fact.implies(wanted)) {
                return true;
            }
        }
        return false;
    }

    boolean hasAll(Facts others) {
        for (Fact fact : others.all) {
            if (!has(fact)) {
                return false;
            }
        }
        return true;
    }

    /** Those about the terms with these bits, and about the terms that they are compared with, and perhaps others. */
    private List<Fact> bearingOn(long bits) {
        long reached = bits;
        for (long before = 0; before != reached; ) {
            before = reached;
            for (Fact fact : all) {
                reached |= (fact.bits & reached) == 0 ? 0 : fact.bits;
            }
        }
        List<Fact> found = new ArrayList<>();
        for (Fact fact : all) {
            if ((fact.bits & reached) != 0) {
                found.add(fact);
            }
        }
        return found;
    }

    /** These and one more. Nothing if they cannot all hold. */
    Optional<Facts> with(Term left, Comparison comparison, Term right) {
        Term a = left.base();
        Term b = right.base();
        if (Objects.equals(a, b)) {
            return comparison.holds(left.offset(), right.offset()) ? Optional.of(this) : Optional.empty();
        }
        if (comparison.alwaysHolds(left.range(), right.range())) {
            return Optional.of(this);
        }
        long gap = right.offset() - left.offset();
        List<Fact> added = switch (comparison) {
            case EQUAL -> List.of(new Fact(a, b, gap, false), new Fact(b, a, -gap, false));
            case UNEQUAL -> List.of(new Fact(a, b, gap, true));
            case LESS -> List.of(new Fact(a, b, gap - 1, false));
            case AT_MOST -> List.of(new Fact(a, b, gap, false));
            case GREATER -> List.of(new Fact(b, a, -gap - 1, false));
            case AT_LEAST -> List.of(new Fact(b, a, -gap, false));
        };
        if (has(added.get(0)) && has(added.get(added.size() - 1))) {
            return Optional.of(this);
        }
        List<Fact> bearing = bearingOn(bitOf(a) | bitOf(b));
        bearing.addAll(added);
        if (!new DifferenceBounds(bearing, a, b).isSatisfiable()) {
            return Optional.empty();
        }
        Fact[] more = Arrays.copyOf(all, all.length + added.size());
        for (int i = 0; i < added.size(); i++) {
            more[all.length + i] = added.get(i);
        }
        return Optional.of(new Facts(more));
    }

    ValueRange rangeOf(Term term) {
        Term base = term.base();
        List<Fact> bearing = bearingOn(bitOf(base));
        return base == null || bearing.isEmpty()
                ? term.range()
                : new DifferenceBounds(bearing, base, null)
                        .rangeOf(base)
                        .plus(new ValueRange(term.offset(), term.offset()));
    }

    Facts retaining(Predicate<Fact> kept) {
        Fact[] some = new Fact[all.length];
        int count = 0;
        for (Fact fact : all) {
            if (kept.test(fact)) {
                some[count++] = fact;
            }
        }
        return count == all.length ? this : new Facts(Arrays.copyOf(some, count));
    }
}
