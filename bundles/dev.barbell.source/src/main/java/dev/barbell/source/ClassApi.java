package dev.barbell.source;

import dev.barbell.model.program.Names;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells whether a recompiled file looks the same to all other files, so that none of them needs compiling. */
public final class ClassApi {
    private ClassApi() {}

    /** Compares each top-level class in a folder, with all that is nested in it, with its namesake in another. */
    public static boolean isSame(Path recompiled, Path earlier) throws IOException {
        ClassFiles now = ClassFiles.in(List.of(recompiled));
        List<String> types =
                now.names().stream().map(Names::topLevel).distinct().toList();
        return of(now.of(types)).equals(of(ClassFiles.in(List.of(earlier)).of(types)));
    }

    private static Map<String, ByteBuffer> of(Map<String, Path> classes) throws IOException {
        Map<String, ByteBuffer> surfaces = new HashMap<>();
        for (Map.Entry<String, Path> file : classes.entrySet()) {
            if (!file.getKey().matches(".*\\$\\d.*")) {
                surfaces.put(file.getKey(), surfaceOf(Files.readAllBytes(file.getValue())));
            }
        }
        return surfaces;
    }

    /** The class without its code, and without the members that only its own file can use. */
    private static ByteBuffer surfaceOf(byte[] classFile) {
        int hidden = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
        ClassWriter surface = new ClassWriter(0);
        ClassReader reader = new ClassReader(classFile);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, surface) {
                    @Override
                    public @Nullable FieldVisitor visitField(
                            int access, String name, String descriptor, String signature, Object value) {
                        return (access & hidden) != 0
                                ? null
                                : super.visitField(access, name, descriptor, signature, value);
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return (access & hidden) != 0 || name.equals("<clinit>")
                                ? null
                                : super.visitMethod(access, name, descriptor, signature, exceptions);
                    }

                    @Override
                    public void visitInnerClass(String name, String outer, String simpleName, int access) {
                        if (name.equals(reader.getClassName())) {
                            super.visitInnerClass(name, outer, simpleName, access);
                        }
                    }

                    @Override
                    public void visitNestMember(String member) {}
                },
                ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return ByteBuffer.wrap(surface.toByteArray());
    }
}
