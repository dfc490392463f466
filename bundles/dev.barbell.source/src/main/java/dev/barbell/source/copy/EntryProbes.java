package dev.barbell.source.copy;

import dev.barbell.model.program.Method;
import dev.barbell.source.parse.ParsedFile.Slots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The light probes of a class that has no probed copy of its source. They go into the build's own bytes, and count only
 * the entries into methods and the calls between them.
 */
public final class EntryProbes extends MethodVisitor {
    private static final String PROBES = "dev/barbell/probes/BarbellProbes";

    private final Slots slots;
    private final boolean isConstructor;

    /** The local variable for what the entry probe returns, after all of the method's own. */
    private final int caller;

    private final Label start = new Label();

    private EntryProbes(MethodVisitor next, Slots slots, boolean isConstructor, int caller) {
        super(Opcodes.ASM9, next);
        this.slots = slots;
        this.isConstructor = isConstructor;
        this.caller = caller;
    }

    /** {@code slotsOf} takes a method's {@linkplain #signature signature}. A method without slots gets no probe. */
    public static byte[] add(byte[] classFile, Function<String, Optional<Slots>> slotsOf) {
        Map<String, Integer> locals = localsOf(classFile);
        byte[] probed = ClassRewriter.ofMethods(classFile, ClassReader.EXPAND_FRAMES, (next, method) -> {
            Integer firstFree = locals.get(method.name() + method.descriptor());
            return firstFree == null || method.name().equals("<clinit>")
                    ? next
                    : slotsOf.apply(signature(method.name(), method.descriptor()))
                            .<MethodVisitor>map(slots ->
                                    new EntryProbes(next, slots, method.name().equals(Method.CONSTRUCTOR), firstFree))
                            .orElse(next);
        });
        return slotsOf.apply(Method.STATIC_INITIALIZER)
                .map(slots -> InitializerBrackets.add(probed, slots))
                .orElse(probed);
    }

    /** As {@link Method#signature()} has it. */
    public static String signature(String name, String descriptor) {
        return Arrays.stream(Type.getArgumentTypes(descriptor))
                .map(type -> type.getClassName().replace('$', '.'))
                .collect(Collectors.joining(",", name + "(", ")"));
    }

    /** Of the methods with code, without bridges. */
    private static Map<String, Integer> localsOf(byte[] classFile) {
        Map<String, Integer> locals = new HashMap<>();
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] thrown) {
                                return new MethodVisitor(Opcodes.ASM9) {
                                    @Override
                                    public void visitMaxs(int maxStack, int maxLocals) {
                                        if ((access & Opcodes.ACC_BRIDGE) == 0) {
                                            locals.put(name + descriptor, maxLocals);
                                        }
                                    }
                                };
                            }
                        },
                        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return locals;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        super.visitLdcInsn(slots.first());
        super.visitLdcInsn(slots.size());
        if (isConstructor) {
            // No handler may enclose super(...), so a constructor never becomes the current body.
            super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "leaf", "(II)V", false);
        } else {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "enter", "(II)I", false);
            super.visitVarInsn(Opcodes.ISTORE, caller);
            super.visitLabel(start);
        }
    }

    @Override
    public void visitFrame(int type, int localCount, Object[] local, int stackCount, Object[] stack) {
        List<Object> all = new ArrayList<>(Arrays.asList(local).subList(0, localCount));
        if (!isConstructor) {
            int used =
                    all.size() + Collections.frequency(all, Opcodes.LONG) + Collections.frequency(all, Opcodes.DOUBLE);
            all.addAll(Collections.nCopies(caller - used, Opcodes.TOP));
            all.add(Opcodes.INTEGER);
        }
        super.visitFrame(type, all.size(), all.toArray(), stackCount, stack);
    }

    @Override
    public void visitInsn(int opcode) {
        if (!isConstructor && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            exit();
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        if (!isConstructor) {
            // Declared last, so that the method's own handlers come first.
            Label handler = new Label();
            super.visitTryCatchBlock(start, handler, handler, null);
            super.visitLabel(handler);
            visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            exit();
            super.visitInsn(Opcodes.ATHROW);
        }
        super.visitMaxs(maxStack + 2, maxLocals + 1);
    }

    private void exit() {
        super.visitVarInsn(Opcodes.ILOAD, caller);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "exit", "(I)V", false);
    }
}
