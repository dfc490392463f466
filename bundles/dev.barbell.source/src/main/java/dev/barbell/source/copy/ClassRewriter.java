package dev.barbell.source.copy;

import java.util.function.BiFunction;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites the methods of a class file. */
public final class ClassRewriter {
    public record Signature(String className, String name, String descriptor, boolean isStatic) {}

    private ClassRewriter() {}

    /**
     * {@code change} puts a visitor ahead of the one that writes. A class that would grow past the JVM's limits stays
     * as it is.
     */
    public static byte[] ofMethods(byte[] classFile, BiFunction<MethodVisitor, Signature, MethodVisitor> change) {
        return ofMethods(classFile, 0, change);
    }

    /** The same with flags for the {@link ClassReader}. */
    static byte[] ofMethods(byte[] classFile, int flags, BiFunction<MethodVisitor, Signature, MethodVisitor> change) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return change.apply(
                                super.visitMethod(access, name, descriptor, signature, exceptions),
                                new Signature(
                                        reader.getClassName(), name, descriptor, (access & Opcodes.ACC_STATIC) != 0));
                    }
                },
                flags);
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException | ClassTooLargeException staysAsItIs) {
            return classFile;
        }
    }
}
