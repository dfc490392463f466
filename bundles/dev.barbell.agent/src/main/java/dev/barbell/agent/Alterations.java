package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows by how much tests alter what outlasts them: static counters, and the objects that static fields hold. A
 * difference, unlike a value, is the same whichever tests have run before.
 */
public final class Alterations {
    /** What is stored in each static field, until the initializer or the stretch that has filled it ends. */
    private static final Map<String, Object> STORED = new HashMap<>();

    private static final IdentityHashMap<Object, Before> ALTERED = new IdentityHashMap<>();
    private static final Map<String, Long> DIFFERENCES = new TreeMap<>();

    private static final class Before {
        final Object held;
        final String field;
        final long sum;

        Before(Object held, String field, long sum) {
            this.held = held;
            this.field = field;
            this.sum = sum;
        }
    }

    private Alterations() {}

    /** For just ahead of a write of an object to a static field, with that object on the stack, where it stays. */
    static InsnList probeOfStore(FieldInsnNode write) {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new LdcInsnNode(StaticFields.nameOf(write)));
        code.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(Alterations.class),
                "store",
                "(Ljava/lang/Object;Ljava/lang/String;)V",
                false));
        return code;
    }

    public static void store(@Nullable Object value, String field) {
        if (value != null) {
            synchronized (InputLog.LOCK) {
                STORED.put(field, value);
            }
        }
    }

    /** Marks the objects that the static fields have come to hold. */
    static void markStored() {
        Map<String, Object> stored;
        synchronized (InputLog.LOCK) {
            stored = new TreeMap<>(STORED);
            STORED.clear();
        }
        for (Map.Entry<String, Object> field : stored.entrySet()) {
            // Reading an object's fields may load their classes, which must not happen under the lock.
            for (Object held : JdkCalls.unobserved(
                    () -> HeldObjects.in(field.getValue(), type -> ProjectClassNames.has(type.getName())))) {
                synchronized (InputLog.LOCK) {
                    SharedState state = CacheProbes.stateOf(held);
                    state.field = state.field == null ? field.getKey() : state.field;
                }
            }
        }
    }

    /** For an object that a static field holds, just before code alters it. */
    static void beforeChange(Object held, String field) {
        synchronized (InputLog.LOCK) {
            if (ALTERED.containsKey(held) || isSharedWork()) {
                return;
            }
        }
        // Any change to an object that cannot be read makes a difference of 1.
        Before before = new Before(held, field, sumOf(held) - (HeldObjects.isReadable(held) ? 0 : 1));
        synchronized (InputLog.LOCK) {
            ALTERED.putIfAbsent(held, before);
        }
    }

    static void add(String name, long difference) {
        synchronized (InputLog.LOCK) {
            DIFFERENCES.merge(name, difference, Long::sum);
        }
    }

    /** What is done once falls to whichever test comes first, so it is no part of what that one leaves. */
    static boolean isSharedWork() {
        return InputLog.isInInitializer() || SharedContexts.isStarting();
    }

    private static long sumOf(Object held) {
        return JdkCalls.unobserved(() -> HeldObjects.sumOf(held));
    }

    /** The differences since the last call, by the words for what was altered. */
    static Map<String, Long> harvest() {
        markStored();
        List<Before> altered;
        synchronized (InputLog.LOCK) {
            altered = new ArrayList<>(ALTERED.values());
            ALTERED.clear();
        }
        for (Before before : altered) {
            add(before.field, sumOf(before.held) - before.sum);
        }
        synchronized (InputLog.LOCK) {
            Map<String, Long> differences = new TreeMap<>(DIFFERENCES);
            DIFFERENCES.clear();
            return differences;
        }
    }
}
