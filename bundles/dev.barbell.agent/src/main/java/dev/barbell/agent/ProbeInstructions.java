package dev.barbell.agent;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Spells the bytecode that calls a probe. */
final class ProbeInstructions {
    private ProbeInstructions() {}

    /** Calls a static method whose last parameter is the number. */
    static InsnList call(Class<?> owner, String method, String descriptor, int number) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(number));
        code.add(call(owner, method, descriptor));
        return code;
    }

    static MethodInsnNode call(Class<?> owner, String method, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), method, descriptor, false);
    }

    /** Copies to the top of the stack the object that lies under so many slots, which are 2 at most. */
    static InsnList copyFromUnder(int slots) {
        int[][] opcodes = {{Opcodes.DUP}, {Opcodes.DUP2, Opcodes.POP}, {Opcodes.DUP2_X1, Opcodes.POP2, Opcodes.DUP_X2}};
        InsnList code = new InsnList();
        for (int opcode : opcodes[slots]) {
            code.add(new InsnNode(opcode));
        }
        return code;
    }
}
