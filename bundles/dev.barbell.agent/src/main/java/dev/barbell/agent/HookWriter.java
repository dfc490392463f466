package dev.barbell.agent;

import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes calls of {@link Hooks#fire} into a test framework's methods. */
final class HookWriter {
    private HookWriter() {}

    static byte[] add(byte[] classFile, List<Hook> hooks, ClassLoader loader) {
        return MethodRewriter.apply(classFile, (next, access, name, descriptor) -> {
            MethodVisitor visitor = next;
            boolean isStatic = (access & Opcodes.ACC_STATIC) != 0;
            for (Hook hook : hooks) {
                int argument = slotOf(hook.argumentType, descriptor, isStatic);
                if (name.matches(hook.methodPattern) && argument >= 0) {
                    visitor = around(visitor, hook, Hooks.register(hook, loader), isStatic ? argument : 0, argument);
                }
            }
            // Ahead of the others, this only makes room on the stack.
            return visitor == next ? next : MethodRewriter.atEntry(visitor, code -> {});
        });
    }

    /** That of the first parameter of the type, or of the receiver for no type. Below 0 if there is none. */
    private static int slotOf(String type, String descriptor, boolean isStatic) {
        if (type.isEmpty()) {
            return isStatic ? -1 : 0;
        }
        int slot = isStatic ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            if (parameter.equals(Type.getObjectType(type))) {
                return slot;
            }
            slot += parameter.getSize();
        }
        return -1;
    }

    private static MethodVisitor around(MethodVisitor next, Hook hook, int site, int self, int argument) {
        Consumer<MethodVisitor> fire = code -> {
            code.visitLdcInsn(site);
            code.visitVarInsn(Opcodes.ALOAD, self);
            code.visitVarInsn(Opcodes.ALOAD, argument);
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(Hooks.class),
                    "fire",
                    "(ILjava/lang/Object;Ljava/lang/Object;)Z",
                    false);
            if (hook.place == Hook.Place.GUARD) {
                returnIfFalse(code);
            } else {
                code.visitInsn(Opcodes.POP);
            }
        };
        if (hook.place != Hook.Place.EXIT) {
            return MethodRewriter.atEntry(next, fire);
        }
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.RETURN) {
                    fire.accept(next);
                }
                super.visitInsn(opcode);
            }
        };
    }

    /** For the start of a void method, with a boolean on the stack. */
    static void returnIfFalse(MethodVisitor code) {
        Label goOn = new Label();
        code.visitJumpInsn(Opcodes.IFNE, goOn);
        code.visitInsn(Opcodes.RETURN);
        code.visitLabel(goOn);
        code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        // The method's first instruction may have a frame too, and no offset may have two.
        code.visitInsn(Opcodes.NOP);
    }
}
