package dev.barbell.probes.faults;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Compares values within a run and between runs, without calling the project's code. */
final class Fingerprints {
    static final long MIXER = 0x9E3779B97F4A7C15L;

    /** A fingerprint is taken at each read, so it cannot cover a whole buffer. */
    private static final int ELEMENTS = 16;

    private Fingerprints() {}

    /**
     * Covers a string, a box, an enum's constant, and an array's length and first elements. Of other objects it says
     * only that they are there.
     */
    static long of(@Nullable Object value) {
        if (value == null || !value.getClass().isArray()) {
            return flat(value);
        }
        int length = Array.getLength(value);
        long sum = length + 1L;
        for (int i = 0; i < Math.min(length, ELEMENTS); i++) {
            sum = sum * MIXER + elementOf(value, i);
        }
        return sum;
    }

    /** Reflection is slow, so the usual arrays go without it. */
    private static long elementOf(Object array, int index) {
        if (array instanceof Object[]) {
            return flat(((Object[]) array)[index]);
        } else if (array instanceof byte[]) {
            return ((byte[]) array)[index];
        } else if (array instanceof char[]) {
            return ((char[]) array)[index];
        } else if (array instanceof int[]) {
            return ((int[]) array)[index];
        } else if (array instanceof double[]) {
            return Double.doubleToRawLongBits(((double[]) array)[index]);
        }
        return flat(Array.get(array, index));
    }

    @SuppressWarnings("EnumOrdinal") // Both runs are of the same code.
    private static long flat(@Nullable Object value) {
        if (value == null) {
            return 0;
        } else if (value instanceof String) {
            return MIXER + value.hashCode();
        } else if (value instanceof Enum) {
            return MIXER + ((Enum<?>) value).ordinal();
        }
        Primitive type = Primitive.of(value);
        return type == null ? MIXER : MIXER + type.unbox(value);
    }

    @SuppressWarnings("ReferenceEquality") // The project's own equals must not run.
    static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && Primitive.of(one) != null && one.equals(other));
    }
}
