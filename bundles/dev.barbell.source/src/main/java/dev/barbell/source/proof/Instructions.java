package dev.barbell.source.proof;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Recognizes single instructions. */
final class Instructions {
    /** In the order of the opcodes that load and store them. Only arrays have the last three. */
    static final List<Type> TYPES = List.of(
            Type.INT_TYPE,
            Type.LONG_TYPE,
            Type.FLOAT_TYPE,
            Type.DOUBLE_TYPE,
            Type.getType(Object.class),
            Type.BYTE_TYPE,
            Type.CHAR_TYPE,
            Type.SHORT_TYPE);

    private static final String PROBES = "dev/barbell/probes/BarbellProbes";

    private Instructions() {}

    /** The name of the probe that it calls, or else the empty string. */
    static String probeOf(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.owner.equals(PROBES) ? call.name : "";
    }

    static OptionalInt intPushedBy(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return OptionalInt.of(opcode - Opcodes.ICONST_0);
        } else if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
            return OptionalInt.of(push.operand);
        }
        return instruction instanceof LdcInsnNode load && load.cst instanceof Integer value
                ? OptionalInt.of(value)
                : OptionalInt.empty();
    }

    /** Whether it calls this probe on this slot, with one more argument that takes one instruction. */
    static boolean isProbeOn(AbstractInsnNode instruction, String probe, int slot) {
        return probeOf(instruction).equals(probe)
                && intPushedBy(instruction.getPrevious().getPrevious()).equals(OptionalInt.of(slot));
    }

    /** The class whose static field or method it uses. */
    static Optional<String> classInitializedBy(AbstractInsnNode instruction) {
        if (instruction.getOpcode() == Opcodes.GETSTATIC) {
            return Optional.of(((FieldInsnNode) instruction).owner);
        }
        return instruction.getOpcode() == Opcodes.INVOKESTATIC
                        && probeOf(instruction).isEmpty()
                ? Optional.of(((MethodInsnNode) instruction).owner)
                : Optional.empty();
    }

    static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    static boolean isArrayLoad(int opcode) {
        return opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD;
    }

    static boolean isArrayStore(int opcode) {
        return opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    }

    static boolean mayThrow(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        boolean divides =
                opcode == Opcodes.IDIV || opcode == Opcodes.LDIV || opcode == Opcodes.IREM || opcode == Opcodes.LREM;
        boolean loadsAClass = instruction instanceof LdcInsnNode load && !(load.cst instanceof Number);
        return divides
                || loadsAClass
                || isArrayLoad(opcode)
                || isArrayStore(opcode)
                || (opcode >= Opcodes.GETSTATIC
                        && opcode <= Opcodes.MULTIANEWARRAY
                        && probeOf(instruction).isEmpty());
    }
}
