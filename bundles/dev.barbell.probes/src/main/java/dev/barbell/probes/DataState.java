package dev.barbell.probes;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A fingerprint of an object's fields, which is never 0. It calls none of the project's code and takes no lock. Each
 * object shares its budget evenly among those that it holds, so cycles end, and no order of reading changes the result.
 */
final class DataState {
    private static final int BUDGET = 256;
    private static final int DEEPEST = 16;
    private static final int MOST_ELEMENTS = 64;
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private static final ClassValue<FieldLayout> LAYOUTS = new ClassValue<FieldLayout>() {
        @Override
        protected FieldLayout computeValue(Class<?> type) {
            return new FieldLayout(type);
        }
    };

    private DataState() {}

    static long of(Object receiver) {
        try {
            return of(receiver, BUDGET, 0) | 1;
        } catch (IllegalAccessException | RuntimeException | VirtualMachineError | LinkageError changingOrUnreadable) {
            return 1;
        }
    }

    static long ofStatics(Class<?> type) {
        try {
            FieldLayout layout = LAYOUTS.get(type);
            return mix(~layout.name(), ordered(valuesOf(layout.staticFields(), null), BUDGET, 0)) | 1;
        } catch (IllegalAccessException | RuntimeException | VirtualMachineError | LinkageError changingOrUnreadable) {
            return 1;
        }
    }

    static FieldLayout layoutOf(Object value) {
        return LAYOUTS.get(value.getClass());
    }

    private static long mix(long sum, long value) {
        long mixed = (sum ^ value) * MIXER + 1;
        return mixed ^ (mixed >>> 29);
    }

    static long of(@Nullable Object value, int budget, int depth) throws IllegalAccessException {
        if (value == null) {
            return 0;
        }
        FieldLayout layout = LAYOUTS.get(value.getClass());
        if (layout.kind() == FieldLayout.Kind.VALUE) {
            return mix(layout.name(), ofValue(value));
        } else if (budget < 1 || depth > DEEPEST) {
            return layout.name();
        }
        return mix(layout.name(), ofParts(value, layout, budget - 1, depth + 1));
    }

    /** These are all the JDK's own final methods, or those of its own classes. */
    private static long ofValue(Object value) {
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            long sum = text.length();
            for (int i = 0; i < Math.min(text.length(), BUDGET); i++) {
                sum = 31 * sum + text.charAt(i);
            }
            return sum;
        } else if (value instanceof Enum) {
            return ((Enum<?>) value).name().hashCode();
        } else if (value instanceof Class) {
            return LAYOUTS.get((Class<?>) value).name();
        } else if (value instanceof AtomicBoolean) {
            return Boolean.hashCode(((AtomicBoolean) value).get());
        }
        return value instanceof AtomicInteger || value instanceof AtomicLong
                ? ((Number) value).longValue()
                : value.hashCode();
    }

    private static long ofParts(Object value, FieldLayout layout, int budget, int depth) throws IllegalAccessException {
        switch (layout.kind()) {
            case ARRAY:
                int length = Array.getLength(value);
                Object[] elements = new Object[Math.min(length, MOST_ELEMENTS)];
                for (int i = 0; i < elements.length; i++) {
                    elements[i] = Array.get(value, i);
                }
                return mix(length, ordered(elements, budget, depth));
            case HOLDER:
                return of(
                        value instanceof Optional
                                ? ((Optional<?>) value).orElse(null)
                                : ((AtomicReference<?>) value).get(),
                        budget,
                        depth);
            case ORDERED:
            case UNORDERED:
                return ofCollection(value, layout.kind() == FieldLayout.Kind.ORDERED, budget, depth);
            default:
                return ordered(valuesOf(layout.instanceFields(), value), budget, depth);
        }
    }

    private static long ofCollection(Object value, boolean inOrder, int budget, int depth)
            throws IllegalAccessException {
        Collection<?> items = value instanceof Map ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value;
        int size = items.size();
        // Which of a hash table's elements come first may depend on identity hashes.
        int read = inOrder || size <= MOST_ELEMENTS ? Math.min(size, MOST_ELEMENTS) : 0;
        long sum = size;
        Iterator<?> each = items.iterator();
        for (int i = 0; i < read && each.hasNext(); i++) {
            Object item = each.next();
            long part = value instanceof Map
                    ? ordered(
                            new Object[] {((Map.Entry<?, ?>) item).getKey(), ((Map.Entry<?, ?>) item).getValue()},
                            budget / read,
                            depth)
                    : of(item, budget / read, depth);
            sum = inOrder ? mix(sum, part) : sum + mix(1, part);
        }
        return sum;
    }

    private static Object[] valuesOf(Field[] fields, @Nullable Object owner) throws IllegalAccessException {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields[i].get(owner);
        }
        return values;
    }

    private static long ordered(Object[] values, int budget, int depth) throws IllegalAccessException {
        int objects = 0;
        for (Object value : values) {
            objects += value == null || LAYOUTS.get(value.getClass()).kind() == FieldLayout.Kind.VALUE ? 0 : 1;
        }
        long sum = 0;
        for (Object value : values) {
            sum = mix(sum, of(value, budget / Math.max(1, objects), depth));
        }
        return sum;
    }
}
