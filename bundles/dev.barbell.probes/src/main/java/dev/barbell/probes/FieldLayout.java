package dev.barbell.probes;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a class's objects are read. The JDK's are closed to reflection, so some are read by their API. */
final class FieldLayout {
    enum Kind {
        VALUE,
        ARRAY,
        HOLDER,
        ORDERED,
        UNORDERED,
        FIELDS
    }

    private static final Pattern VALUES = Pattern.compile(
            "java\\.(lang\\.(String|StringBuilder|Class|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|math\\.Big(Integer|Decimal)|util\\.(BitSet|concurrent\\.atomic\\.Atomic(Boolean|Integer|Long)))");
    private static final Pattern HOLDERS =
            Pattern.compile("java\\.util\\.(Optional|concurrent\\.atomic\\.AtomicReference)");

    /** Not those that lock, such as Vector, nor the views and wrappers, which may call the project's code. */
    private static final Pattern ORDERED = Pattern.compile(
            "java\\.util\\.(ArrayList|LinkedList|ArrayDeque|PriorityQueue|LinkedHash(Map|Set)|Tree(Map|Set)|EnumMap|RegularEnumSet|Arrays\\$ArrayList|ImmutableCollections\\$List\\w+|concurrent\\.(CopyOnWriteArrayList|ConcurrentLinked(Queue|Deque)))");

    private static final Pattern UNORDERED = Pattern.compile(
            "java\\.util\\.(HashMap|HashSet|IdentityHashMap|ImmutableCollections\\$(Set|Map)\\w+|concurrent\\.ConcurrentHashMap)");

    /** Lambdas, proxies and mocks, whose names differ from run to run. */
    private static final Pattern GENERATED = Pattern.compile("\\$\\$|\\$Proxy|\\$Mockito|/");

    private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\.");

    private final Class<?> type;
    private final Kind kind;
    private final long name;
    private Field @Nullable [] instanceFields;
    private Field @Nullable [] staticFields;

    FieldLayout(Class<?> type) {
        this.type = type;
        kind = kindOf(type);
        name = isGenerated() ? 1 : type.getName().hashCode();
    }

    private static Kind kindOf(Class<?> type) {
        String name = type.getName();
        if (type.isArray()) {
            return Kind.ARRAY;
        } else if (Enum.class.isAssignableFrom(type) || VALUES.matcher(name).matches()) {
            return Kind.VALUE;
        } else if (HOLDERS.matcher(name).matches()) {
            return Kind.HOLDER;
        } else if (ORDERED.matcher(name).matches()) {
            return Kind.ORDERED;
        }
        return UNORDERED.matcher(name).matches() ? Kind.UNORDERED : Kind.FIELDS;
    }

    boolean isGenerated() {
        return GENERATED.matcher(type.getName()).find();
    }

    Kind kind() {
        return kind;
    }

    long name() {
        return name;
    }

    Field[] instanceFields() {
        if (instanceFields == null) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                fields.addAll(readable(owner, false));
            }
            instanceFields = fields.toArray(new Field[0]);
        }
        return instanceFields;
    }

    Field[] staticFields() {
        if (staticFields == null) {
            staticFields = readable(type, true).toArray(new Field[0]);
        }
        return staticFields;
    }

    private static List<Field> readable(Class<?> owner, boolean statics) {
        List<Field> fields = new ArrayList<>();
        if (JDK.matcher(owner.getName()).lookingAt()
                || GENERATED.matcher(owner.getName()).find()) {
            return fields;
        }
        for (Field field : owner.getDeclaredFields()) {
            // A stored hash code may be an identity hash. An inner class's outer object is a part of its state.
            boolean wanted = Modifier.isStatic(field.getModifiers()) == statics
                    && !(statics && field.isSynthetic())
                    && !(field.getType() == int.class
                            && field.getName().toLowerCase(Locale.ROOT).contains("hash"));
            if (wanted && opens(field)) {
                fields.add(field);
            }
        }
        fields.sort(Comparator.comparing(Field::getName));
        return fields;
    }

    private static boolean opens(Field field) {
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException closedModule) {
            return false;
        }
    }
}
