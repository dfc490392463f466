package dev.barbell.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Gives a class of the project the probes for its static state and its caches, and without a probed copy for its use.
 */
final class ProjectClassProbes {
    private static final String INITIALIZER = "<clinit>";

    /** What compilers and coverage tools add. */
    private static final Pattern SYNTHETIC_FIELD = Pattern.compile("(_*\\$|class\\$|array\\$).*");

    private final ClassNode type = new ClassNode();

    private final boolean isProbedCopy;

    private ProjectClassProbes(boolean isProbedCopy) {
        this.isProbedCopy = isProbedCopy;
    }

    static byte[] add(byte[] classFile, boolean isProbedCopy) {
        ProjectClassProbes probes = new ProjectClassProbes(isProbedCopy);
        ClassReader reader = new ClassReader(classFile);
        reader.accept(probes.type, 0);
        probes.addToAllMethods();
        ClassWriter writer = new ClassWriter(reader, 0);
        probes.type.accept(writer);
        return writer.toByteArray();
    }

    private void addToAllMethods() {
        List<String> supertypes = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            supertypes.add(type.superName);
        }
        supertypes.removeIf(name -> !ProjectClassNames.has(name));
        int number = StaticState.declare(type, supertypes, isProbedCopy);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                addTo(method);
                if (method.name.equals(INITIALIZER)) {
                    bracket(method, number);
                }
                method.maxStack += 4;
            }
        }
    }

    private void addTo(MethodNode method) {
        CacheSites caches = new CacheSites(type.name, method);
        boolean usesOwnState = !isProbedCopy;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            boolean reads = instruction.getOpcode() == Opcodes.GETSTATIC;
            if ((reads || instruction.getOpcode() == Opcodes.PUTSTATIC)
                    && !SYNTHETIC_FIELD
                            .matcher(((FieldInsnNode) instruction).name)
                            .matches()) {
                FieldInsnNode field = (FieldInsnNode) instruction;
                if (isOwnConstant(field)) {
                    // One probe at the entry keeps it out of loops.
                    usesOwnState |= reads;
                } else {
                    (reads ? probeOfRead(field) : probeOfWrite(field, method, caches))
                            .ifPresent(probe -> method.instructions.insert(field, UseProbes.call(probe)));
                    if (!reads && isPlainWrite(field, method, caches) && ProjectClassNames.hasProbedCopy(field.owner)) {
                        method.instructions.insertBefore(field, reportOf(field));
                    }
                }
            }
        }
        caches.addProbes();
        if (usesOwnState) {
            method.instructions.insert(UseProbes.call(StaticState.probeOfRead(type.name, "")));
        }
    }

    private boolean isOwnConstant(FieldInsnNode field) {
        return field.owner.equals(type.name)
                && type.fields.stream()
                        .anyMatch(own -> own.name.equals(field.name) && (own.access & Opcodes.ACC_FINAL) != 0);
    }

    private OptionalInt probeOfRead(FieldInsnNode field) {
        if (ProjectClassNames.has(field.owner)) {
            return OptionalInt.of(StaticState.probeOfRead(field.owner, field.name));
        }
        return field.owner.startsWith("java/")
                ? OptionalInt.empty()
                : OptionalInt.of(Libraries.probeOfClass(field.owner));
    }

    private OptionalInt probeOfWrite(FieldInsnNode field, MethodNode method, CacheSites caches) {
        boolean isInitial = method.name.equals(INITIALIZER) && field.owner.equals(type.name);
        if (isInitial || !ProjectClassNames.has(field.owner)) {
            return OptionalInt.empty();
        } else if (caches.isLazy(field)) {
            return OptionalInt.of(
                    StaticState.probeOfWrite(field.owner, field.name, SharedWork.Scope.METHOD, caches.methodName()));
        }
        return isCounted(field)
                ? OptionalInt.empty()
                : OptionalInt.of(StaticState.probeOfWrite(field.owner, field.name, SharedWork.Scope.ALL, ""));
    }

    private static boolean isPlainWrite(FieldInsnNode field, MethodNode method, CacheSites caches) {
        return !method.name.equals(INITIALIZER)
                && ProjectClassNames.has(field.owner)
                && !caches.isLazy(field)
                && !isCounted(field);
    }

    /** For the new value on the stack, which stays there. */
    private static InsnList reportOf(FieldInsnNode write) {
        Type value = Type.getType(write.desc);
        InsnList code = new InsnList();
        code.add(new InsnNode(value.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
        code.add(Instructions.asObject(value));
        code.add(new FieldInsnNode(Opcodes.GETSTATIC, write.owner, write.name, write.desc));
        code.add(Instructions.asObject(value));
        code.add(new LdcInsnNode("the field " + write.owner.replaceFirst(".*/", "") + "." + write.name));
        code.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(GlobalState.class),
                "setField",
                "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/String;)V",
                false));
        return code;
    }

    /** A number that is only added to keeps no work. */
    private static boolean isCounted(FieldInsnNode write) {
        int before = write.getPrevious().getOpcode();
        return Type.getType(write.desc).getSort() < Type.ARRAY
                && ((before >= Opcodes.IADD && before <= Opcodes.DSUB)
                        || before == Opcodes.DUP
                        || before == Opcodes.DUP2);
    }

    private void bracket(MethodNode initializer, int number) {
        InsnList code = initializer.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() == Opcodes.RETURN) {
                code.insertBefore(instruction, end());
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        code.insert(start);
        code.insert(Instructions.call(StaticState.class, "beginInitializer", "(I)V", number));
        code.add(handler);
        if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
            code.add(new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        code.add(end());
        code.add(new InsnNode(Opcodes.ATHROW));
        initializer.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private static MethodInsnNode end() {
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(StaticState.class), "endInitializer", "()V", false);
    }
}
