package dev.barbell.source.variables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The sizes of the code in one file's classes. */
final class BytecodeSizes {
    /** {@code line} is its first, or 0 in a class without line numbers. */
    private record Code(String className, String name, int line, int bytes) {}

    private final List<Code> codes = new ArrayList<>();

    void add(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        // Only a writer knows where an instruction lies. This one keeps the constant pool, on which their sizes depend.
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, new ClassWriter(reader, 0)) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new MethodVisitor(
                                Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                            private int firstLine;

                            @Override
                            public void visitLineNumber(int line, Label start) {
                                firstLine = firstLine == 0 ? line : firstLine;
                            }

                            @Override
                            public void visitMaxs(int maxStack, int maxLocals) {
                                Label end = new Label();
                                super.visitLabel(end);
                                if ((access & Opcodes.ACC_BRIDGE) == 0) {
                                    codes.add(new Code(
                                            reader.getClassName().replace('/', '.'), name, firstLine, end.getOffset()));
                                }
                            }
                        };
                    }
                },
                ClassReader.SKIP_FRAMES);
    }

    /** With its lambdas and inner classes. Without line numbers, overloads share their mean. */
    int of(String className, String name, int firstLine, int lastLine) {
        Predicate<Code> named =
                code -> code.className().equals(className) && code.name().equals(name);
        Predicate<Code> inner =
                code -> code.name().startsWith("lambda$") || code.className().matches(".*\\$\\d.*");
        int bytes = codes.stream()
                .filter(code -> code.line() >= firstLine && code.line() <= lastLine)
                .filter(named.or(inner))
                .mapToInt(Code::bytes)
                .sum();
        return bytes > 0
                ? bytes
                : (int) codes.stream()
                        .filter(named)
                        .mapToInt(Code::bytes)
                        .average()
                        .orElse(0);
    }
}
