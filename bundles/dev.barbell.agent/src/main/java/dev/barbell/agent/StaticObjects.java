package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** Marks the objects that static fields hold, once the code that stores them has finished setting them up. */
public final class StaticObjects {
    private static final String OF_STORE = "(Ljava/lang/Object;Ljava/lang/String;)V";

    /** By field, until the initializer or the interval that has filled it ends. */
    private static final Map<String, WeakReference<Object>> STORED = new HashMap<>();

    private static final Set<String> STORED_LAZILY = new HashSet<>();
    private static volatile boolean hasStoredLazily;

    private StaticObjects() {}

    /** For just ahead of a write of an object to a static field, with that object on the stack, where it stays. */
    static InsnList probeOfStore(FieldInsnNode write, boolean isLazy) {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new LdcInsnNode(StaticFields.nameOf(write)));
        code.add(ProbeInstructions.call(StaticObjects.class, isLazy ? "storeLazily" : "store", OF_STORE));
        return code;
    }

    public static void store(@Nullable Object value, String field) {
        if (value != null) {
            synchronized (InputLog.LOCK) {
                STORED.put(field, new WeakReference<>(value));
            }
        }
    }

    public static void storeLazily(@Nullable Object value, String field) {
        synchronized (InputLog.LOCK) {
            store(value, field);
            STORED_LAZILY.add(field);
            hasStoredLazily = true;
        }
    }

    /** For the returns of a method that makes a singleton, as the test that has called it may go on to alter that. */
    public static void endLazyMethod() {
        if (hasStoredLazily) {
            Map<String, WeakReference<Object>> stored;
            synchronized (InputLog.LOCK) {
                stored = new TreeMap<>(STORED);
                stored.keySet().retainAll(STORED_LAZILY);
                STORED_LAZILY.clear();
                hasStoredLazily = false;
            }
            markAll(stored);
            // The probes have met these objects without their marks.
            CacheProbes.reset();
        }
    }

    static void markStored() {
        Map<String, WeakReference<Object>> stored;
        synchronized (InputLog.LOCK) {
            stored = new TreeMap<>(STORED);
            STORED.clear();
        }
        markAll(stored);
    }

    private static void markAll(Map<String, WeakReference<Object>> stored) {
        stored.forEach((field, value) -> mark(value.get(), field));
    }

    /** With the objects that it leads to. */
    static void mark(@Nullable Object value, String field) {
        // Reading an object's fields may load their classes, which must not happen under the lock.
        for (Object held :
                JdkCalls.unobserved(() -> HeldObjects.in(value, type -> ProjectClassNames.has(type.getName())))) {
            synchronized (InputLog.LOCK) {
                SharedState state = CacheProbes.stateOf(held);
                state.field = state.field == null ? field : state.field;
            }
        }
    }
}
