package dev.barbell.agent;

import org.objectweb.asm.Opcodes;

/** Keeps JaCoCo from writing the coverage of probed classes, or of a part of the suite, into {@code jacoco.exec}. */
final class JacocoOutput {
    private JacocoOutput() {}

    static boolean isWriter(String className) {
        return className.startsWith("org/jacoco/agent/rt/") && className.endsWith("/output/FileOutput");
    }

    static byte[] silenced(byte[] classFile) {
        return MethodRewriter.apply(
                classFile,
                (next, access, name, descriptor) -> name.equals("startup") || name.equals("writeExecutionData")
                        ? MethodRewriter.atEntry(next, code -> {
                            code.visitInsn(Opcodes.ICONST_0);
                            HookWriter.returnIfFalse(code);
                        })
                        : next);
    }
}
