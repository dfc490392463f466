package dev.barbell.source.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is known on one way about the differences between terms. Immutable. */
record Facts(List<Fact> all) {
    static final Facts NONE = new Facts(List.of());

    /** Says that {@code left - right} is at most the bound, or else is not the bound. An absent term is 0. */
    record Fact(@Nullable Term left, @Nullable Term right, long bound, boolean isUnequal) {
        int origin() {
            return Math.max(
                    left == null ? Term.BEFORE_THE_RUN : left.origin(),
                    right == null ? Term.BEFORE_THE_RUN : right.origin());
        }
    }

    /** These and one more. Nothing if they cannot all hold. */
    Optional<Facts> with(Term left, Comparison comparison, Term right) {
        Term a = left.base();
        Term b = right.base();
        if (Objects.equals(a, b)) {
            return comparison.holds(left.offset(), right.offset()) ? Optional.of(this) : Optional.empty();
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
        if (all.containsAll(added)) {
            return Optional.of(this);
        }
        List<Fact> more = new ArrayList<>(all.size() + added.size());
        more.addAll(all);
        more.addAll(added);
        return new DifferenceBounds(more, a, b).isSatisfiable() ? Optional.of(new Facts(more)) : Optional.empty();
    }

    ValueRange rangeOf(Term term) {
        Term base = term.base();
        return base == null
                ? term.range()
                : new DifferenceBounds(all, base, null)
                        .rangeOf(base)
                        .plus(new ValueRange(term.offset(), term.offset()));
    }

    Facts retaining(Predicate<Fact> kept) {
        return new Facts(all.stream().filter(kept).toList());
    }
}
