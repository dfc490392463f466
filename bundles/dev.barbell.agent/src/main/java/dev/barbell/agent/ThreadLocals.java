package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;

/** Follows what tests leave in the thread locals that static fields hold. Asking one for its value would set it. */
public final class ThreadLocals {
    /** By field. */
    private static final Map<String, WeakReference<Object>> LEFT = new HashMap<>();

    private ThreadLocals() {}

    /** For just ahead of a call of {@code set} or of {@code remove}. */
    static InsnList probeOf(boolean sets) {
        InsnList code = new InsnList();
        code.add(new InsnNode(sets ? Opcodes.DUP2 : Opcodes.DUP));
        if (!sets) {
            code.add(new InsnNode(Opcodes.ACONST_NULL));
        }
        code.add(ProbeInstructions.call(ThreadLocals.class, "set", "(Ljava/lang/Object;Ljava/lang/Object;)V"));
        return code;
    }

    public static void set(@Nullable Object local, @Nullable Object value) {
        synchronized (InputLog.LOCK) {
            String field = local == null ? null : CacheProbes.fieldThatHolds(local);
            if (field != null && !StateChanges.isSharedWork()) {
                LEFT.put(field, new WeakReference<>(value));
            }
        }
    }

    static void collect() {
        Map<String, WeakReference<Object>> left;
        synchronized (InputLog.LOCK) {
            left = new HashMap<>(LEFT);
            LEFT.clear();
        }
        left.forEach((field, reference) -> {
            Object value = reference.get();
            if (value != null) {
                StateChanges.add(field, 2 * JdkCalls.unobserved(() -> HeldObjects.sumOf(value)) + 1);
            }
        });
    }
}
