package dev.barbell.source.proof;

import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the short methods that change nothing, and give the same result for as long as nothing else does. */
final class Accessors {
    /** With its probes, which take about half. */
    private static final int MOST_INSTRUCTIONS = 120;

    /** {@code readsHeap} is false if its arguments and final fields alone decide its result. */
    record Accessor(CompiledCode.Callee callee, MethodCode code, boolean readsHeap) {}

    /** The least harm first. */
    enum Effect {
        NONE,
        READS,
        OTHER
    }

    private final CompiledCode classes;

    private record Call(int opcode, String owner, String name, String descriptor) {}

    private final Map<Call, Optional<Accessor>> byCall = new ConcurrentHashMap<>();

    Accessors(CompiledCode classes) {
        this.classes = classes;
    }

    /** Any thread may ask. */
    Optional<Accessor> calledBy(MethodInsnNode call) {
        return calledBy(call, new HashSet<>());
    }

    /** A method that calls itself, perhaps through those {@code underWay}, is none. */
    private Optional<Accessor> calledBy(MethodInsnNode call, Set<Call> underWay) {
        Call key = new Call(call.getOpcode(), call.owner, call.name, call.desc);
        Optional<Accessor> known = byCall.get(key);
        if (known == null) {
            known = !underWay.add(key)
                    ? Optional.empty()
                    : classes.calleeOf(call)
                            .filter(callee -> !call.name.equals("<init>")
                                    && callee.method().instructions.size() <= MOST_INSTRUCTIONS
                                    && (callee.method().access & Opcodes.ACC_SYNCHRONIZED) == 0)
                            .flatMap(callee -> examine(callee, underWay));
            byCall.put(key, known);
        }
        return known;
    }

    /** What it does on its way to a throw does not count. */
    private Optional<Accessor> examine(CompiledCode.Callee callee, Set<Call> underWay) {
        MethodCode code = new MethodCode(callee.method());
        Effect worst = !code.runsStraightThrough() || (callee.isOverridable() && isHook(code))
                ? Effect.OTHER
                : IntStream.range(0, code.size())
                        .filter(code::mayReturnFrom)
                        .mapToObj(at -> Instructions.classInitializedBy(code.instruction(at))
                                        .filter(used -> classes.mayInitialize(used, callee.owner()))
                                        .isPresent()
                                ? Effect.OTHER
                                : effectOf(code.instruction(at), underWay))
                        .max(Comparator.naturalOrder())
                        .orElse(Effect.NONE);
        return worst == Effect.OTHER
                ? Optional.empty()
                : Optional.of(new Accessor(callee, code, worst == Effect.READS || callee.isOverridable()));
    }

    /** One that returns nothing, or always the same, is there to be overridden. */
    private static boolean isHook(MethodCode code) {
        return code.method().desc.endsWith(")V")
                || (code.method().desc.startsWith("()")
                        && Streams.stream(code.method().instructions)
                                .noneMatch(instruction -> instruction instanceof VarInsnNode load
                                        && load.getOpcode() == Opcodes.ALOAD
                                        && load.var == 0));
    }

    private Effect effectOf(AbstractInsnNode instruction, Set<Call> underWay) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            return Instructions.probeOf(call).isEmpty()
                    ? calledBy(call, underWay)
                            .map(accessor -> accessor.readsHeap() ? Effect.READS : Effect.NONE)
                            .orElseGet(() -> JdkMethods.effectOf(call, classes))
                    : Effect.NONE;
        } else if (instruction instanceof FieldInsnNode access
                && (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD)) {
            return effectOfReading(access);
        } else if (Instructions.isArrayLoad(opcode)) {
            return Effect.READS;
        }
        boolean writesOrMakes = (opcode >= Opcodes.PUTSTATIC && opcode <= Opcodes.ANEWARRAY)
                || (opcode >= Opcodes.MONITORENTER && opcode <= Opcodes.MULTIANEWARRAY);
        return writesOrMakes || Instructions.isArrayStore(opcode) ? Effect.OTHER : Effect.NONE;
    }

    private Effect effectOfReading(FieldInsnNode access) {
        Optional<CompiledCode.Field> field = classes.fieldOf(access);
        if (classes.constantsOf(access.owner).contains(access.name)
                || field.filter(known -> known.is(Opcodes.ACC_FINAL)).isPresent()) {
            return Effect.NONE;
        }
        return field.filter(known -> !known.is(Opcodes.ACC_STATIC | Opcodes.ACC_VOLATILE))
                        .isPresent()
                ? Effect.READS
                : Effect.OTHER;
    }
}
