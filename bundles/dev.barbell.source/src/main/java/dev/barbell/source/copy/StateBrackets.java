package dev.barbell.source.copy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Adds the probes for data states to compiled copies, so that a recording without states pays nothing for them. */
public final class StateBrackets extends MethodVisitor {
    private static final String PROBES = "dev/barbell/probes/BarbellProbes";
    private static final String STATE_PROBES = "dev/barbell/probes/StateProbes";

    private final String className;
    private final boolean isStatic;
    private boolean entered;

    private boolean beforeSuper;

    private StateBrackets(MethodVisitor next, ClassRewriter.Signature method) {
        super(Opcodes.ASM9, next);
        className = method.className();
        isStatic = method.isStatic();
        beforeSuper = method.name().equals("<init>");
    }

    /** Writes each class of one folder to another. */
    public static void addAll(Path from, Path to) throws IOException {
        ClassFiles classes = ClassFiles.in(List.of(from));
        for (String name : classes.names()) {
            ClassFiles.write(to, name, add(classes.read(name).orElseThrow()));
        }
    }

    private static byte[] add(byte[] classFile) {
        return ClassRewriter.ofMethods(
                classFile, (next, method) -> method.name().equals("<clinit>") ? next : new StateBrackets(next, method));
    }

    /** Only a light probe comes before {@code super(...)}, where {@code this} cannot be used. */
    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        beforeSuper &= !name.equals("<init>");
        if (owner.equals(PROBES) && (name.equals("enter") || name.equals("leaf")) && !beforeSuper) {
            entered = true;
            if (isStatic) {
                super.visitLdcInsn(Type.getObjectType(className));
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC, STATE_PROBES, "enteredStatic", "(Ljava/lang/Class;)V", false);
            } else {
                super.visitVarInsn(Opcodes.ALOAD, 0);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, STATE_PROBES, "entered", "(Ljava/lang/Object;)V", false);
            }
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (entered && (opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN))) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, STATE_PROBES, "leaving", "()V", false);
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        super.visitMaxs(maxStack + 1, maxLocals);
    }
}
