package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance;
import java.util.ArrayList;
import java.util.Arrays;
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
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Adds the probes for a class's static state and caches, and for its use if it has no probed copy. */
final class ProjectClassProbes {
    private static final String INITIALIZER = "<clinit>";
    private static final String END_OF_INITIALIZER = "endInitializer";

    /** What compilers and coverage tools add. */
    private static final Pattern SYNTHETIC_FIELD = Pattern.compile("(_*\\$|class\\$|array\\$).*");

    private static final Pattern LIFE_CYCLE = Pattern.compile(".*/(Before|After)\\w*;");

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
                method.maxStack += 5;
            }
        }
    }

    private void addTo(MethodNode method) {
        CacheFills fills = new CacheFills(type.name, method);
        List<Runnable> insertions = new ArrayList<>();
        boolean usesOwnState = !isProbedCopy;
        boolean makesASingleton = false;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() == Opcodes.PUTSTATIC && mayHoldState((FieldInsnNode) instruction)) {
                boolean isLazy = fills.isLazy(instruction) && !method.name.equals(INITIALIZER);
                makesASingleton |= isLazy;
                InsnList probe = StaticObjects.probeOfStore((FieldInsnNode) instruction, isLazy);
                insertions.add(() -> method.instructions.insertBefore(instruction, probe));
            }
            if (instruction instanceof FieldInsnNode && isOwnConstant((FieldInsnNode) instruction, type)) {
                // One probe at the entry keeps it out of loops.
                usesOwnState |= instruction.getOpcode() == Opcodes.GETSTATIC;
                continue;
            }
            probeAfter(instruction, method, fills)
                    .ifPresent(probe ->
                            insertions.add(() -> method.instructions.insert(instruction, UseProbes.call(probe))));
            if (instruction.getOpcode() == Opcodes.PUTSTATIC && mayLeak((FieldInsnNode) instruction, method, fills)) {
                InsnList probe = StaticFields.probeOf((FieldInsnNode) instruction);
                insertions.add(() -> method.instructions.insertBefore(instruction, probe));
            }
        }
        new CacheSites(type, method, fills).addProbes();
        insertions.forEach(Runnable::run);
        if (makesASingleton) {
            beforeReturns(method, StaticObjects.class, "endLazyMethod");
        }
        if (usesOwnState) {
            method.instructions.insert(UseProbes.call(StaticState.probeOfRead(type.name, "")));
        }
    }

    static boolean isOwnConstant(FieldInsnNode field, ClassNode type) {
        return field.owner.equals(type.name)
                && type.fields.stream()
                        .anyMatch(own -> own.name.equals(field.name) && (own.access & Opcodes.ACC_FINAL) != 0);
    }

    private OptionalInt probeAfter(AbstractInsnNode instruction, MethodNode method, CacheFills fills) {
        if (instruction instanceof LdcInsnNode && ((LdcInsnNode) instruction).cst instanceof Type) {
            Type named = (Type) ((LdcInsnNode) instruction).cst;
            return named.getSort() == Type.OBJECT ? probeOfLibrary(named.getInternalName()) : OptionalInt.empty();
        } else if (!(instruction instanceof FieldInsnNode)
                || SYNTHETIC_FIELD.matcher(((FieldInsnNode) instruction).name).matches()) {
            return OptionalInt.empty();
        }
        FieldInsnNode field = (FieldInsnNode) instruction;
        if (!ProjectClassNames.has(field.owner)) {
            return field.getOpcode() == Opcodes.GETSTATIC ? probeOfLibrary(field.owner) : OptionalInt.empty();
        } else if (field.getOpcode() == Opcodes.GETSTATIC) {
            return OptionalInt.of(StaticState.probeOfRead(field.owner, field.name));
        } else if (field.getOpcode() == Opcodes.GETFIELD && !isProbedCopy && !field.owner.equals(type.name)) {
            // A test may have an enum's constant without having named it.
            return OptionalInt.of(StaticState.probeOfRead(field.owner, ""));
        } else if (field.getOpcode() != Opcodes.PUTSTATIC
                || CacheFills.isCounted(field)
                || (method.name.equals(INITIALIZER) && field.owner.equals(type.name))) {
            return OptionalInt.empty();
        }
        Reliance.Scope scope = fills.scopeOf(field);
        return OptionalInt.of(StaticState.probeOfWrite(field.owner, field.name, scope, fills.methodFor(scope)));
    }

    private static OptionalInt probeOfLibrary(String className) {
        return className.startsWith("java/") || ProjectClassNames.has(className)
                ? OptionalInt.empty()
                : OptionalInt.of(LibraryUse.probeOfClass(className));
    }

    private static boolean mayHoldState(FieldInsnNode write) {
        return write.desc.startsWith("L")
                && !write.desc.equals("Ljava/lang/String;")
                && ProjectClassNames.has(write.owner)
                && !SYNTHETIC_FIELD.matcher(write.name).matches();
    }

    /** Each test finds a lazy field as if it had come first, and a class's fixture as its set-up has left it. */
    private boolean mayLeak(FieldInsnNode write, MethodNode method, CacheFills fills) {
        return ProjectClassNames.has(write.owner)
                && !method.name.equals(INITIALIZER)
                && (!fills.isLazy(write) || CacheFills.isCounted(write) || isSharedFlag(write, method))
                && !(write.owner.equals(type.name) && setsUpOrTearsDown(method))
                && !SYNTHETIC_FIELD.matcher(write.name).matches();
    }

    /** A flag that only one method reads says that its work is done. Any other is state, such as "stopped". */
    private boolean isSharedFlag(FieldInsnNode write, MethodNode method) {
        if (Type.getType(write.desc).getSort() >= Type.ARRAY) {
            return false;
        }
        boolean isPrivate = write.owner.equals(type.name)
                && type.fields.stream()
                        .anyMatch(own -> own.name.equals(write.name) && (own.access & Opcodes.ACC_PRIVATE) != 0);
        return !isPrivate
                || type.methods.stream()
                        .filter(other -> other != method)
                        .flatMap(other -> Arrays.stream(other.instructions.toArray()))
                        .anyMatch(read -> read.getOpcode() == Opcodes.GETSTATIC
                                && ((FieldInsnNode) read).name.equals(write.name));
    }

    private static void beforeReturns(MethodNode method, Class<?> owner, String probe) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                method.instructions.insertBefore(instruction, ProbeInstructions.call(owner, probe, "()V"));
            }
        }
    }

    private static boolean setsUpOrTearsDown(MethodNode method) {
        return method.visibleAnnotations != null
                && method.visibleAnnotations.stream()
                        .anyMatch(annotation ->
                                LIFE_CYCLE.matcher(annotation.desc).matches());
    }

    private void bracket(MethodNode initializer, int number) {
        InsnList code = initializer.instructions;
        beforeReturns(initializer, StaticState.class, END_OF_INITIALIZER);
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        code.insert(start);
        code.insert(ProbeInstructions.call(StaticState.class, "beginInitializer", "(I)V", number));
        code.add(handler);
        if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
            code.add(new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        code.add(ProbeInstructions.call(StaticState.class, END_OF_INITIALIZER, "()V"));
        code.add(new InsnNode(Opcodes.ATHROW));
        initializer.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }
}
