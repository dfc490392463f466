package dev.barbell.source.copy;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.parse.ParsedFile.Slots;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Describes main code in other JVM languages from its class files, and gives it light probes. */
public record OtherLanguages(Path root, SourceSet set, ClassFiles built) {
    private static final String REASON = "the code is not Java";

    /** Writes the probed classes to {@code folder}. Their slots start at {@code firstSlot}. */
    public List<CopyCache.Part> probe(Set<String> javaTypes, int firstSlot, Path folder) throws IOException {
        Map<String, List<Outline>> bySource = new TreeMap<>();
        for (String name : built.names()) {
            if (!javaTypes.contains(ShortNames.topLevel(name))) {
                Outline outline = new Outline(name, built.read(name).orElseThrow());
                if (!outline.source.endsWith(".java") && !outline.methods.isEmpty()) {
                    bySource.computeIfAbsent(outline.source, source -> new ArrayList<>())
                            .add(outline);
                }
            }
        }
        List<Path> written = bySource.isEmpty() ? List.of() : writtenFiles();
        List<CopyCache.Part> parts = new ArrayList<>();
        int slot = firstSlot;
        for (Map.Entry<String, List<Outline>> source : bySource.entrySet()) {
            // What has no source is generated, and a library to Barbell.
            Optional<Path> file = written.stream()
                    .filter(path -> path.endsWith(source.getKey()))
                    .findFirst()
                    .or(() -> written.stream()
                            .filter(path ->
                                    path.endsWith(Path.of(source.getKey()).getFileName()))
                            .findFirst());
            if (file.isPresent()) {
                parts.add(probe(file.get(), source.getValue(), slot, folder));
                slot = parts.get(parts.size() - 1).endSlot();
            }
        }
        return parts;
    }

    /** Those under the nearest {@code src} above the module's classes. */
    private List<Path> writtenFiles() throws IOException {
        for (Path folder = set.classes().get(0); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("src"))) {
                try (Stream<Path> files = Files.walk(folder.resolve("src"))) {
                    return files.filter(Files::isRegularFile).sorted().toList();
                }
            }
        }
        return List.of();
    }

    private CopyCache.Part probe(Path file, List<Outline> classes, int firstSlot, Path folder) throws IOException {
        List<Method> methods = new ArrayList<>();
        Hasher hasher = Hashing.sha256().newHasher();
        for (Outline type : classes) {
            Map<String, Slots> slots = new HashMap<>();
            for (Method method : type.methods.values()) {
                slots.put(method.signature(), new Slots(firstSlot + methods.size(), 1));
                methods.add(method);
            }
            hasher.putBytes(type.bytes);
            ClassFiles.write(
                    folder,
                    type.name,
                    EntryProbes.add(type.bytes, signature -> Optional.ofNullable(slots.get(signature))));
        }
        String digest = hasher.hash().toString();
        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
        List<ProjectType> types = classes.stream()
                .map(type -> new ProjectType(type.name, List.of(), List.of(), List.of()))
                .toList();
        return new CopyCache.Part(
                digest, firstSlot, new SourceFile(set.module(), path, digest, types, methods, REASON));
    }

    /** A class's methods that have lines, which are those that someone wrote. */
    private static final class Outline extends ClassVisitor {
        final String name;
        final byte[] bytes;
        final Map<String, Method> methods = new LinkedHashMap<>();

        /** Its file's path within a source folder, going by its package. */
        String source = ".java";

        Outline(String name, byte[] bytes) {
            super(Opcodes.ASM9);
            this.name = name;
            this.bytes = bytes;
            new ClassReader(bytes).accept(this, ClassReader.SKIP_FRAMES);
        }

        @Override
        public void visitSource(@Nullable String file, String debug) {
            if (file != null) {
                source = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/') + file;
            }
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String generic, String[] thrown) {
            SortedSet<Integer> lines = new TreeSet<>();
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitLineNumber(int line, Label start) {
                    lines.add(line);
                }

                @Override
                public void visitEnd() {
                    if (!lines.isEmpty() && (access & Opcodes.ACC_SYNTHETIC) == 0) {
                        add(method, descriptor, lines);
                    }
                }
            };
        }

        private void add(String method, String descriptor, SortedSet<Integer> lines) {
            String signature = EntryProbes.signature(method, descriptor);
            Body body = new Body(
                    name + "#" + signature,
                    lines.first(),
                    Type.getArgumentCount(descriptor),
                    method.equals(Method.CONSTRUCTOR) || !descriptor.endsWith(")V"),
                    1,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of());
            methods.put(
                    signature,
                    new Method(name, signature, lines.size(), 1, List.of(), List.of(), List.of(body), List.of(), null));
        }
    }
}
