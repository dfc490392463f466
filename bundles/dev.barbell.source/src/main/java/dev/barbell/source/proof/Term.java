package dev.barbell.source.proof;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Value;

/** A value of one run: a constant, an unknown, or a function of other terms. {@link Terms} makes each only once. */
final class Term implements Value {
    /** The {@link #origin} of what is the same throughout a run. */
    static final int BEFORE_THE_RUN = -1;

    record Constant(long value) {}

    /** The operand plus this amount, which is known not to overflow. */
    record Offset(long amount) {}

    private final Object function;
    private final List<Term> operands;
    private final ValueRange range;
    private final int size;
    private final int origin;
    private final int number;

    Term(int number, Object function, List<Term> operands, ValueRange range, int size, int origin) {
        this.number = number;
        this.function = function;
        this.operands = operands;
        this.range = range;
        this.size = size;
        int latest = origin;
        for (Term operand : operands) {
            latest = Math.max(latest, operand.origin);
        }
        this.origin = latest;
    }

    /** What makes it of its operands, such as an opcode, a field or a method. */
    Object function() {
        return function;
    }

    Term operand(int index) {
        return operands.get(index);
    }

    /** What holds of it on any way. */
    ValueRange range() {
        return range;
    }

    @Override
    public int getSize() {
        return size;
    }

    /** The latest instruction at which an unknown in it came up. It means another value once that runs again. */
    int origin() {
        return origin;
    }

    /** One of 64, by which most facts can be seen not to be about it. */
    long bit() {
        return 1L << number;
    }

    @Override
    public int hashCode() {
        return number;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    boolean isConstant() {
        return function instanceof Constant;
    }

    long value() {
        return ((Constant) function).value();
    }

    /** It is its base plus its {@link #offset}. A constant has none, unless it is too large to reckon with. */
    @Nullable
    Term base() {
        if (function instanceof Offset) {
            return operands.get(0);
        }
        return isConstant() && range.low() == range.high() ? null : this;
    }

    long offset() {
        if (function instanceof Offset offset) {
            return offset.amount();
        }
        return base() == null ? value() : 0;
    }
}
