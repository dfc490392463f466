package dev.barbell.source.proof;

import java.util.List;
import org.objectweb.asm.Opcodes;

/** Says what follows from the way in which a comparison goes, also about the terms that its operand has compared. */
record Branches(Terms terms) {
    enum Function {
        /** True if its two operands are the same number. */
        SAME,
        /** False for NaN. */
        IS_ORDERED,
        /** Whole numbers in the order of the floating-point ones. */
        RANK
    }

    /** A float or a double that is written out. */
    record Decimal(double value) {}

    /** Between the ranks of neighbouring floats there is room for more terms than are ever solved together. */
    private static final int RANKS_PER_FLOAT = 256;

    PathState assume(PathState state, Term left, Comparison comparison, Term right) {
        state.assume(left, comparison, right);
        if (!right.isConstant() || right.value() != 0) {
            return state;
        } else if (left.function() == Function.SAME && comparison.holds(0, 0) != comparison.holds(1, 0)) {
            state.assume(
                    left.operand(0), comparison.holds(1, 0) ? Comparison.EQUAL : Comparison.UNEQUAL, left.operand(1));
        } else if (left.function() instanceof Integer opcode && opcode == Opcodes.LCMP) {
            state.assume(left.operand(0), comparison, left.operand(1));
        } else if (left.function() instanceof Integer opcode && opcode >= Opcodes.FCMPL && opcode <= Opcodes.DCMPG) {
            boolean byNaN = comparison.holds(opcode == Opcodes.FCMPL || opcode == Opcodes.DCMPL ? -1 : 1, 0);
            assumeDecimals(state, left.operand(0), comparison, left.operand(1), byNaN);
        }
        return state;
    }

    /** Where NaN would go this way too, nothing follows unless it is ruled out already. */
    private void assumeDecimals(PathState state, Term left, Comparison comparison, Term right, boolean byNaN) {
        for (Term operand : List.of(left, right)) {
            Term isOrdered = operand.function() instanceof Decimal decimal
                    ? terms.constant(Double.isNaN(decimal.value()) ? 0 : 1)
                    : terms.of(Function.IS_ORDERED, ValueRange.BOOLEAN, operand);
            if (!byNaN) {
                state.assume(isOrdered, Comparison.GREATER, terms.constant(0));
            } else if (state.facts.rangeOf(isOrdered).low() == 0) {
                return;
            }
        }
        state.assume(rankOf(left), comparison, rankOf(right));
    }

    private Term rankOf(Term term) {
        ValueRange range = ValueRange.ANY;
        if (term.function() instanceof Decimal decimal) {
            float nearest = (float) decimal.value();
            long rank = (long) Math.signum(nearest) * Float.floatToIntBits(Math.abs(nearest)) * RANKS_PER_FLOAT;
            int doubt = nearest == decimal.value() ? 0 : RANKS_PER_FLOAT;
            range = new ValueRange(rank - doubt, rank + doubt);
        }
        return terms.of(Function.RANK, range, 2, List.of(term));
    }
}
