package dev.barbell.probes.faults;

import java.lang.reflect.Array;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Corrupts a value as a seed decides. It says how without naming the value, which may be a secret. */
final class Corruption {
    private final SplittableRandom random;
    private final boolean chosen;
    private String description = "";
    private @Nullable Object array;
    private int index;
    private @Nullable Object element;

    /** {@code chosen} is the probability of a chosen value in place of a flipped bit. */
    Corruption(long seed, double chosen) {
        random = new SplittableRandom(seed);
        this.chosen = random.nextDouble() < chosen;
    }

    /** Returns a value that differs, or else the same array with an element that does. */
    @Nullable
    Object of(Object value) {
        Primitive type = Primitive.of(value);
        if (type != null) {
            return type.box(of(type.unbox(value), type));
        } else if (!chosen && value instanceof String && !((String) value).isEmpty()) {
            char[] characters = ((String) value).toCharArray();
            int at = random.nextInt(characters.length);
            characters[at] = (char) of(characters[at], Primitive.CHAR);
            description += " in character " + at;
            return new String(characters);
        } else if (!chosen && value.getClass().isArray() && Array.getLength(value) > 0 && changesElementOf(value)) {
            return value;
        }
        description = "set to null";
        return null;
    }

    private boolean changesElementOf(Object value) {
        int at = random.nextInt(Array.getLength(value));
        Object before = Array.get(value, at);
        if (before == null) {
            return false;
        }
        element = of(before);
        array = value;
        index = at;
        Array.set(value, at, element);
        description += " in element " + at;
        return true;
    }

    private long of(long bits, Primitive type) {
        if (!chosen) {
            int bit = random.nextInt(type.size);
            description = "bit " + bit + " flipped";
            return bits ^ (1L << bit);
        }
        long[] values = {0, type.least, type.greatest};
        int pick = random.nextInt(values.length);
        while (values[pick] == bits) {
            pick = (pick + 1) % values.length;
        }
        description = "set to "
                + (type == Primitive.BOOLEAN
                        ? "the opposite"
                        : values[pick] == 0 ? "0" : pick == 1 ? "its least value" : "its greatest value");
        return values[pick];
    }

    /** Whether this is the array whose element was changed, and nothing has written to that since. */
    @SuppressWarnings("ReferenceEquality") // The project's own equals must not run.
    boolean persistsIn(@Nullable Object value) {
        return value != null && value == array && Fingerprints.same(Array.get(value, index), element);
    }

    String description() {
        return description;
    }
}
