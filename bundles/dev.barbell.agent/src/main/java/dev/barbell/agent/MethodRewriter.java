package dev.barbell.agent;

import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites the methods of a class file. */
interface MethodRewriter {
    int MAJOR_VERSION_OFFSET = 6;

    /** Returns a visitor that goes ahead of {@code next}, or that one for a method that is to stay as it is. */
    MethodVisitor around(MethodVisitor next, int access, String name, String descriptor);

    static byte[] apply(byte[] classFile, MethodRewriter rewriter) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        boolean hasFrames = reader.readUnsignedShort(MAJOR_VERSION_OFFSET) >= Opcodes.V1_6;
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
                        return rewriter.around(hasFrames ? next : withoutFrames(next), access, name, descriptor);
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** JUnit 4 and JaCoCo are compiled for Java 5, whose class files have none. */
    static MethodVisitor withoutFrames(MethodVisitor next) {
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitFrame(int type, int localCount, Object[] local, int stackCount, Object[] stack) {}
        };
    }

    /** Writes code ahead of each return of an object, which is then on the stack. */
    static MethodVisitor atReturn(MethodVisitor next, Consumer<MethodVisitor> code) {
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.ARETURN) {
                    code.accept(next);
                }
                super.visitInsn(opcode);
            }
        };
    }

    /** Writes code at the start of a method. That code may have four values on the stack. */
    static MethodVisitor atEntry(MethodVisitor next, Consumer<MethodVisitor> code) {
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitCode() {
                super.visitCode();
                code.accept(next);
            }

            @Override
            public void visitMaxs(int maxStack, int maxLocals) {
                super.visitMaxs(maxStack + 4, maxLocals);
            }
        };
    }
}
