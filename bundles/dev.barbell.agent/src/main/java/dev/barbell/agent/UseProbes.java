package dev.barbell.agent;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.tree.InsnList;

/** Probes that tell only whether a field, a library or a class without a probed copy was used. */
public final class UseProbes {
    private static final int MOST = 1 << 20;
    private static final boolean[] USED = new boolean[MOST];
    private static final BitSet TO_RESET = new BitSet();
    private static final List<Runnable> ON_FIRST_USE = new ArrayList<>();

    private UseProbes() {}

    /** Returns the number of a new probe. */
    static int register(Runnable onFirstUse) {
        synchronized (InputLog.LOCK) {
            if (ON_FIRST_USE.size() == MOST) {
                throw new IllegalStateException("no probe is left");
            }
            ON_FIRST_USE.add(onFirstUse);
            return ON_FIRST_USE.size() - 1;
        }
    }

    public static void use(int probe) {
        if (!USED[probe]) {
            useSlowly(probe);
        }
    }

    private static void useSlowly(int probe) {
        synchronized (InputLog.LOCK) {
            ON_FIRST_USE.get(probe).run();
            TO_RESET.set(probe);
            USED[probe] = true;
        }
    }

    /** Makes each probe's next use a first one. */
    static void reset() {
        synchronized (InputLog.LOCK) {
            for (int probe = TO_RESET.nextSetBit(0); probe >= 0; probe = TO_RESET.nextSetBit(probe + 1)) {
                USED[probe] = false;
            }
            TO_RESET.clear();
        }
    }

    static InsnList call(int probe) {
        return ProbeInstructions.call(UseProbes.class, "use", "(I)V", probe);
    }
}
