package dev.barbell.source.rebuild;

import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What other files can see of a class, and what it uses.
 *
 * @param name with slashes, as are the supertypes
 * @param source its file's path within a source folder, going by its package
 * @param surface the class without its code, and without the members that only its own file can use
 * @param bytes one character for each
 */
record CompiledClass(String name, String source, List<String> supertypes, ByteBuffer surface, String bytes) {
    private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
    private static final Pattern LOCAL = Pattern.compile("\\$\\d");

    static List<CompiledClass> allIn(Path folder) throws IOException {
        ClassFiles files = ClassFiles.in(List.of(folder));
        // A multi-release jar has namesakes there.
        return files.names().stream()
                .filter(name -> !name.startsWith("META-INF."))
                .flatMap(name -> files.read(name).stream())
                .map(CompiledClass::of)
                .toList();
    }

    private static CompiledClass of(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(0);
        Surface surface = new Surface(reader.getClassName(), writer);
        reader.accept(surface, ClassReader.SKIP_CODE);
        return new CompiledClass(
                reader.getClassName(),
                surface.source,
                Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                        .toList(),
                ByteBuffer.wrap(writer.toByteArray()),
                new String(classFile, StandardCharsets.ISO_8859_1));
    }

    /** Whether it is anonymous or declared in a method, so that no other file can name it. */
    boolean isLocal() {
        return LOCAL.matcher(name).find();
    }

    Path fileIn(Path folder) {
        return folder.resolve(name + ".class");
    }

    private static final class Surface extends ClassVisitor {
        private final String className;
        private String source = "";

        Surface(String className, ClassWriter writer) {
            super(Opcodes.ASM9, writer);
            this.className = className;
        }

        @Override
        public void visitSource(String file, String debug) {
            source = className.substring(0, className.lastIndexOf('/') + 1) + file;
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String name, String descriptor, String signature, Object value) {
            return (access & HIDDEN) != 0 ? null : super.visitField(access, name, descriptor, signature, value);
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return (access & HIDDEN) != 0 || name.equals("<clinit>")
                    ? null
                    : super.visitMethod(access, name, descriptor, signature, exceptions);
        }

        @Override
        public void visitInnerClass(String name, String outer, String simpleName, int access) {
            if (name.equals(className)) {
                super.visitInnerClass(name, outer, simpleName, access);
            }
        }

        @Override
        public void visitNestMember(String member) {}
    }
}
