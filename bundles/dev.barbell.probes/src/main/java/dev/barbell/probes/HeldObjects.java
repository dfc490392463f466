package dev.barbell.probes;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks into the objects that a static field holds, for the agent. */
public final class HeldObjects {
    private static final int MOST_OBJECTS = 64;
    private static final int MOST_ELEMENTS = 1000;

    /** Of each part's fingerprint, which is to tell one part from another and no more. */
    private static final int BUDGET = 8;

    /** Wrappers and locking containers. The code that alters one takes the same lock. */
    private static final Pattern LOCKING = Pattern.compile(
            "java\\.util\\.(Collections\\$(Synchronized\\w+|SetFromMap)|Vector|Stack|Hashtable|Properties|concurrent\\..*)");

    private HeldObjects() {}

    /**
     * The value, and the nearest objects that it leads to through containers and the fields of classes that are
     * {@code open}.
     */
    public static List<Object> in(@Nullable Object value, Predicate<Class<?>> open) {
        List<Object> found = new ArrayList<>();
        addIfMutable(value, found);
        try {
            for (int i = 0; i < found.size(); i++) {
                Object owner = found.get(i);
                if (open.test(owner.getClass())) {
                    for (Field field : DataState.layoutOf(owner).instanceFields()) {
                        addIfMutable(field.getType().isPrimitive() ? null : field.get(owner), found);
                    }
                }
                elementsOf(owner).stream()
                        .limit(MOST_OBJECTS)
                        .filter(element -> element != null && (open.test(element.getClass()) || isContainer(element)))
                        .forEach(element -> addIfMutable(element, found));
            }
        } catch (IllegalAccessException | RuntimeException | LinkageError changingOrUnreadable) {
            // Those found so far are still held.
        }
        return found;
    }

    private static Collection<?> elementsOf(Object value) {
        if (!isContainer(value)) {
            return Collections.emptyList();
        }
        return value instanceof Map ? ((Map<?, ?>) value).values() : (Collection<?>) value;
    }

    /** Whether it is a collection or a map whose elements can be read. */
    private static boolean isContainer(Object value) {
        return (value instanceof Map || value instanceof Collection)
                && (DataState.layoutOf(value).kind() != FieldLayout.Kind.FIELDS
                        || LOCKING.matcher(value.getClass().getName()).matches())
                && !(value instanceof Enum);
    }

    private static void addIfMutable(@Nullable Object value, List<Object> found) {
        boolean skipped = value == null
                || value instanceof String
                || value instanceof Class
                || value.getClass().isArray();
        if (!skipped && found.size() < MOST_OBJECTS && found.stream().noneMatch(known -> known == value)) {
            found.add(value);
        }
    }

    /**
     * A sum over its fields or elements. Adding an element, or adding to a number, moves it by the same whatever was
     * there.
     */
    public static long sumOf(Object value) {
        try {
            FieldLayout layout = DataState.layoutOf(value);
            if (isContainer(value)) {
                return value instanceof Map ? ofEntries((Map<?, ?>) value) : ofElements((Collection<?>) value);
            }
            return layout.kind() == FieldLayout.Kind.FIELDS || value instanceof Enum
                    ? ofFields(value, layout)
                    : ofPart(value);
        } catch (IllegalAccessException | RuntimeException | LinkageError changingOrUnreadable) {
            return 0;
        }
    }

    private static long ofEntries(Map<?, ?> map) throws IllegalAccessException {
        long sum = map.size();
        if (sum <= MOST_ELEMENTS) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                sum += DataState.of(new Object[] {entry.getKey(), entry.getValue()}, BUDGET, 0);
            }
        }
        return sum;
    }

    private static long ofElements(Collection<?> elements) throws IllegalAccessException {
        long sum = elements.size();
        if (sum <= MOST_ELEMENTS) {
            for (Object element : elements) {
                sum += DataState.of(element, BUDGET, 0);
            }
        }
        return sum;
    }

    private static long ofFields(Object value, FieldLayout layout) throws IllegalAccessException {
        long sum = 0;
        for (Field field : layout.instanceFields()) {
            sum += (field.getName().hashCode() | 1L) * ofPart(field.get(value));
        }
        return sum;
    }

    private static long ofPart(@Nullable Object part) throws IllegalAccessException {
        if (part instanceof Integer
                || part instanceof Long
                || part instanceof AtomicInteger
                || part instanceof AtomicLong) {
            return ((Number) part).longValue();
        }
        return DataState.of(part, BUDGET, 0);
    }

    /** Whether its fingerprint says nothing, as for a lambda or a mock. */
    public static boolean isOpaque(Object value) {
        return DataState.layoutOf(value).isGenerated();
    }

    /** False for the JDK's other objects, and for containers of other makers. */
    public static boolean isReadable(Object value) {
        return isContainer(value)
                || DataState.layoutOf(value).kind() != FieldLayout.Kind.FIELDS
                || !(value instanceof Map
                        || value instanceof Collection
                        || value.getClass().getClassLoader() == null);
    }
}
