package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells whose work a method keeps when it stores a value: its own, or that of any of its callers. */
final class CacheFills {
    private static final Pattern CHECK = Pattern.compile("get|getIfPresent|containsKey|contains|isEmpty");

    private final String name;
    private final int firstParameter;
    private final int endOfParameters;
    private final boolean takesNothing;

    /** The stores that follow a read of the same field or kind of container, and a choice. */
    private final Set<AbstractInsnNode> guarded = new HashSet<>();

    private final Set<AbstractInsnNode> ofParameters = new HashSet<>();

    /** For a method that has no probes yet. */
    CacheFills(String owner, MethodNode method) {
        name = owner.replace('/', '.') + "#" + method.name;
        firstParameter = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        endOfParameters = firstParameter + (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - 1;
        takesNothing = firstParameter == endOfParameters;
        Set<String> read = new HashSet<>();
        Set<String> checked = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO) {
                if (throwsAt(instruction.getNext()) || throwsAt(((JumpInsnNode) instruction).label)) {
                    // A check that refuses a second store belongs to a registry, not to a cache.
                    read.removeIf(subject -> !checked.contains(subject) && subject.equals(subjectBefore(instruction)));
                } else {
                    checked.addAll(read);
                }
            } else if (isRead(instruction)) {
                read.add(subjectOf(instruction));
            } else if (instruction instanceof FieldInsnNode || instruction instanceof MethodInsnNode) {
                if (checked.contains(subjectOf(instruction))) {
                    guarded.add(instruction);
                }
                if (takesParameter(instruction)) {
                    ofParameters.add(instruction);
                }
            }
        }
    }

    /** Whether the code from there on throws before it makes a choice, stores anything or returns. */
    private static boolean throwsAt(AbstractInsnNode start) {
        AbstractInsnNode instruction = start;
        while (instruction != null
                && !(instruction instanceof JumpInsnNode)
                && !isStoreOrEnd(instruction.getOpcode())) {
            instruction = instruction.getNext();
        }
        return instruction != null && instruction.getOpcode() == Opcodes.ATHROW;
    }

    private static boolean isStoreOrEnd(int opcode) {
        return opcode == Opcodes.ATHROW
                || opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
    }

    /** What a choice is directly about, or else nothing. */
    private static String subjectBefore(AbstractInsnNode jump) {
        return isRead(jump.getPrevious()) ? subjectOf(jump.getPrevious()) : "";
    }

    private static boolean isRead(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.GETFIELD
                || instruction.getOpcode() == Opcodes.GETSTATIC
                || (instruction instanceof MethodInsnNode
                        && CHECK.matcher(((MethodInsnNode) instruction).name).matches());
    }

    private static String subjectOf(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode
                ? ((FieldInsnNode) instruction).owner + "." + ((FieldInsnNode) instruction).name
                : ((MethodInsnNode) instruction).owner;
    }

    private boolean takesParameter(AbstractInsnNode store) {
        AbstractInsnNode value = store.getPrevious();
        if (value instanceof MethodInsnNode && ((MethodInsnNode) value).name.matches("valueOf|requireNonNull")) {
            value = value.getPrevious();
        }
        return value instanceof VarInsnNode
                && ((VarInsnNode) value).var >= firstParameter
                && ((VarInsnNode) value).var < endOfParameters;
    }

    /** Whether the method makes the value itself, where it finds none. */
    boolean isLazy(AbstractInsnNode store) {
        return guarded.contains(store) && !ofParameters.contains(store);
    }

    Reliance.Scope scopeOf(AbstractInsnNode store) {
        return takesNothing || isLazy(store) ? Reliance.Scope.METHOD : Reliance.Scope.ALL;
    }

    String methodFor(Reliance.Scope scope) {
        return scope == Reliance.Scope.METHOD ? name : "";
    }

    /** A number that is only added to keeps no work. */
    static boolean isCounted(FieldInsnNode write) {
        int before = write.getPrevious().getOpcode();
        return Type.getType(write.desc).getSort() < Type.ARRAY
                && (before == Opcodes.IADD
                        || before == Opcodes.LADD
                        || before == Opcodes.ISUB
                        || before == Opcodes.LSUB);
    }
}
