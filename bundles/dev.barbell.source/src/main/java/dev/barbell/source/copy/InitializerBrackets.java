package dev.barbell.source.copy;

import dev.barbell.source.parse.ParsedFile.Slots;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Brackets a compiled class's static initialization with probes. Source cannot say this: nothing may precede an enum's
 * constants, an interface has no initializer blocks, and no {@code finally} spans several fields.
 */
final class InitializerBrackets extends MethodVisitor {
    private static final String PROBES = "dev/barbell/probes/BarbellProbes";

    private final Slots slots;
    private final Label start = new Label();

    private InitializerBrackets(MethodVisitor next, Slots slots) {
        super(Opcodes.ASM9, next);
        this.slots = slots;
    }

    static byte[] add(byte[] classFile, Slots slots) {
        return ClassRewriter.ofMethods(
                classFile,
                (next, method) -> method.name().equals("<clinit>") ? new InitializerBrackets(next, slots) : next);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        super.visitLdcInsn(slots.first());
        super.visitInsn(Opcodes.DUP);
        super.visitLdcInsn(slots.size());
        super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "beginOnce", "(III)V", false);
        super.visitLabel(start);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.RETURN) {
            endOnce();
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        // Declared last, so that the initializer's own handlers come first.
        Label handler = new Label();
        super.visitTryCatchBlock(start, handler, handler, null);
        super.visitLabel(handler);
        super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        endOnce();
        super.visitInsn(Opcodes.ATHROW);
        super.visitMaxs(Math.max(maxStack, 3), maxLocals);
    }

    private void endOnce() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "endOnce", "()V", false);
    }
}
