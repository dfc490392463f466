package dev.barbell.source.proof;

import org.objectweb.asm.Type;

/**
 * The whole numbers from {@code low} to {@code high}. A bound that is far out counts as none, so that no sum of bounds
 * overflows. A reference is a number too: 0 for null, and a positive one for each object.
 */
record ValueRange(long low, long high) {
    static final long UNBOUNDED = 1L << 50;
    static final long LARGEST = 1L << 40;
    static final ValueRange ANY = new ValueRange(-UNBOUNDED, UNBOUNDED);
    static final ValueRange INT = new ValueRange(Integer.MIN_VALUE, Integer.MAX_VALUE);
    static final ValueRange NOT_NEGATIVE = new ValueRange(0, Integer.MAX_VALUE);
    static final ValueRange OBJECT = new ValueRange(1, Integer.MAX_VALUE);
    static final ValueRange BOOLEAN = new ValueRange(0, 1);
    static final ValueRange SIGN = new ValueRange(-1, 1);

    ValueRange {
        low = low < -LARGEST ? -UNBOUNDED : Math.min(low, LARGEST);
        high = high > LARGEST ? UNBOUNDED : Math.max(high, -LARGEST);
    }

    static ValueRange of(Type type) {
        return switch (type.getSort()) {
            case Type.BOOLEAN -> BOOLEAN;
            case Type.BYTE -> new ValueRange(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case Type.SHORT -> new ValueRange(Short.MIN_VALUE, Short.MAX_VALUE);
            case Type.CHAR -> new ValueRange(Character.MIN_VALUE, Character.MAX_VALUE);
            case Type.OBJECT, Type.ARRAY -> NOT_NEGATIVE;
            default -> ofSize(type.getSize());
        };
    }

    /** All that fits so many slots of a frame. */
    static ValueRange ofSize(int size) {
        return size == 1 ? INT : ANY;
    }

    ValueRange plus(ValueRange other) {
        return new ValueRange(low + other.low, high + other.high);
    }

    ValueRange negated() {
        return new ValueRange(-high, -low);
    }

    /** Whether each of its numbers is less than each of the other's plus a margin. */
    boolean isBelow(ValueRange other, int margin) {
        return high < other.low + margin;
    }

    ValueRange union(ValueRange other) {
        return new ValueRange(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** False where it has no bound, as it may then go past the end of a long. */
    boolean fitsIn(ValueRange other) {
        return low > -UNBOUNDED && high < UNBOUNDED && other.low <= low && high <= other.high;
    }

    /** Keeps only the sign, and whether it is a boolean. There are few such ranges, so loops come to an end. */
    ValueRange widened(int size) {
        ValueRange all = ofSize(size);
        return new ValueRange(low < 0 ? all.low : Math.min(low, 1), high > 1 ? all.high : Math.max(high, 0));
    }
}
