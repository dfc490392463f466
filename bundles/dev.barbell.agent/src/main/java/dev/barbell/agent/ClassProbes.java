package dev.barbell.agent;

import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The probes of a class that has no probed copy, such as a test's helper. They tell only that it was entered. */
public final class ClassProbes {
    private static final BitSet SINCE_HARVEST = new BitSet();
    private static boolean[] entered = new boolean[0];

    private ClassProbes() {}

    static void reserve(int classes) {
        entered = new boolean[classes];
    }

    public static void enter(int number) {
        if (!entered[number]) {
            synchronized (SINCE_HARVEST) {
                SINCE_HARVEST.set(number);
                entered[number] = true;
            }
        }
    }

    /** Takes the numbers of the classes that were entered since the last call. */
    static int[] harvest() {
        synchronized (SINCE_HARVEST) {
            int[] numbers = new int[SINCE_HARVEST.cardinality()];
            for (int i = 0, number = -1; i < numbers.length; i++) {
                number = SINCE_HARVEST.nextSetBit(number + 1);
                numbers[i] = number;
                entered[number] = false;
            }
            SINCE_HARVEST.clear();
            return numbers;
        }
    }

    static byte[] add(byte[] classFile, int number) {
        return MethodRewriter.apply(
                classFile,
                (next, access, name, descriptor) -> MethodRewriter.atEntry(next, code -> {
                    code.visitLdcInsn(number);
                    code.visitMethodInsn(
                            Opcodes.INVOKESTATIC, Type.getInternalName(ClassProbes.class), "enter", "(I)V", false);
                }));
    }
}
