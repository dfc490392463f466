package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import dev.barbell.probes.StateProbes;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Follows the values that tests leave in the project's static fields. */
public final class StaticFields {
    private static final Pattern PLAIN_VALUE =
            Pattern.compile("java\\.(time\\.\\w+|math\\.\\w+|util\\.(Locale|UUID)|net\\.URI|io\\.File)");
    private static final int MOST = 1 << 16;
    private static final Field[] FIELDS = new Field[MOST];
    private static final Map<String, Integer> NUMBERS = new HashMap<>();
    private static final List<Field> WRITTEN = new ArrayList<>();

    private static final List<Field> COUNTED = new ArrayList<>();

    private static final class Field {
        final String name;
        boolean written;
        boolean counted;
        long added;
        long firstBits;
        long lastBits;

        /** A test may wait for the earlier value to be collected. */
        WeakReference<Object> first = new WeakReference<>(null);

        String firstInWords = "";

        @Nullable
        Object last;

        Field(String name) {
            this.name = name;
        }
    }

    private StaticFields() {}

    /** For just ahead of a write, with the new value on the stack, which stays there. */
    static InsnList probeOf(FieldInsnNode write) {
        Type type = Type.getType(write.desc);
        InsnList code = new InsnList();
        code.add(new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
        code.add(asBits(type));
        code.add(new FieldInsnNode(Opcodes.GETSTATIC, write.owner, write.name, write.desc));
        code.add(asBits(type));
        String value = type.getSort() < Type.ARRAY ? "J" : "Ljava/lang/Object;";
        code.add(ProbeInstructions.call(
                StaticFields.class,
                CacheFills.isCounted(write) ? "count" : "set",
                "(" + value + value + "I)V",
                numberOf(write)));
        return code;
    }

    private static InsnList asBits(Type type) {
        InsnList code = new InsnList();
        if (type.getSort() == Type.FLOAT) {
            code.add(new InsnNode(Opcodes.F2D));
        }
        if (type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE) {
            code.add(
                    new MethodInsnNode(Opcodes.INVOKESTATIC, "java/lang/Double", "doubleToRawLongBits", "(D)J", false));
        } else if (type.getSort() <= Type.INT) {
            code.add(new InsnNode(Opcodes.I2L));
        }
        return code;
    }

    static String nameOf(FieldInsnNode field) {
        return nameOf(field.owner, field.name);
    }

    static String nameOf(String owner, String field) {
        return "the field " + owner.substring(owner.lastIndexOf('/') + 1) + "." + field;
    }

    private static int numberOf(FieldInsnNode write) {
        synchronized (InputLog.LOCK) {
            return NUMBERS.computeIfAbsent(write.owner + "." + write.name, name -> {
                FIELDS[NUMBERS.size()] = new Field(nameOf(write));
                return NUMBERS.size();
            });
        }
    }

    /** For a number that is added to. */
    public static void count(long value, long earlier, int number) {
        Field field = FIELDS[number];
        if (!StateChanges.isSharedWork()) {
            if (!field.counted) {
                beginCount(field);
            }
            field.added += value - earlier;
        }
    }

    private static void beginCount(Field field) {
        synchronized (InputLog.LOCK) {
            field.counted = true;
            COUNTED.add(field);
        }
    }

    public static void set(long value, long earlier, int number) {
        Field field = FIELDS[number];
        if (!field.written) {
            begin(field, earlier, null);
        }
        field.lastBits = value;
    }

    public static void set(@Nullable Object value, @Nullable Object earlier, int number) {
        Field field = FIELDS[number];
        if (!field.written) {
            begin(field, 0, earlier);
        }
        field.last = value;
    }

    private static void begin(Field field, long bits, @Nullable Object object) {
        String words = JdkCalls.unobserved(() -> describe(object));
        synchronized (InputLog.LOCK) {
            field.written = true;
            field.firstBits = bits;
            field.first = new WeakReference<>(object);
            field.firstInWords = words;
            WRITTEN.add(field);
        }
    }

    /** For each field that was set since the last call: its name, its value before, and its value now. */
    static List<String> collect() {
        List<Field> written;
        synchronized (InputLog.LOCK) {
            written = new ArrayList<>(WRITTEN);
            WRITTEN.clear();
            for (Field counter : COUNTED) {
                StateChanges.add(counter.name, counter.added);
                counter.added = 0;
                counter.counted = false;
            }
            COUNTED.clear();
        }
        List<String> changes = new ArrayList<>();
        for (Field field : written) {
            boolean isAnother =
                    field.last != null && field.last != field.first.get() && HeldObjects.isOpaque(field.last);
            Collections.addAll(
                    changes,
                    field.name,
                    field.firstBits + field.firstInWords,
                    field.lastBits + describe(field.last) + (isAnother ? " anew" : ""));
            field.last = null;
            field.written = false;
        }
        return changes;
    }

    /** It calls none of the project's code. */
    private static String describe(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        return " "
                + (PLAIN_VALUE.matcher(value.getClass().getName()).matches()
                        ? value
                        : StateProbes.fingerprintOf(value));
    }
}
