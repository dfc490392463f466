package dev.barbell.source.compare;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.model.recording.CompiledType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes the digests of compiled classes, which tell what a build has really changed. */
public final class CompiledTypes {
    private static final int DIGEST_LENGTH = 12;
    private static final Pattern LOCAL = Pattern.compile("\\$\\d");
    private static final String INITIALIZERS = "";

    /** A method of a class. Its name is empty for what is in no method. */
    private record Owner(String className, String method) {}

    private final Hasher code = newHasher();
    private final Hasher head = newHasher();
    private final Hasher declarations = newHasher();
    private final ListMultimap<Owner, String> parts = ArrayListMultimap.create();

    /** The method that each lambda is written in. A local class is here as its {@link #INITIALIZERS}. */
    private final Map<Owner, Owner> enclosing = new HashMap<>();

    private final Set<String> supertypes = new TreeSet<>();
    private String source = "";

    private CompiledTypes() {}

    /** Of the files of one top-level class. One of the {@code known} is taken if it has the same bytes. */
    public static CompiledType of(List<byte[]> classFiles, Collection<CompiledType> known) {
        Hasher all = newHasher();
        classFiles.forEach(all::putBytes);
        String bytes = digestOf(all);
        return known.stream()
                .filter(type -> type.bytes().equals(bytes))
                .findFirst()
                .orElseGet(() -> new CompiledTypes().read(classFiles, bytes));
    }

    private static Hasher newHasher() {
        return Hashing.murmur3_128().newHasher();
    }

    private static String digestOf(Hasher hasher) {
        return hasher.hash().toString().substring(0, DIGEST_LENGTH);
    }

    private CompiledType read(List<byte[]> classFiles, String bytes) {
        try {
            for (byte[] classFile : classFiles) {
                ClassReader reader = new ClassReader(classFile);
                reader.accept(new ClassScan(reader), ClassReader.SKIP_FRAMES);
            }
        } catch (RuntimeException noClassFile) {
            return new CompiledType(source, bytes, bytes, bytes, bytes, Map.of(), List.of());
        }
        ListMultimap<String, String> byName = ArrayListMultimap.create();
        parts.forEach((owner, digest) -> byName.put(nameOf(owner), digest));
        // The compiler numbers lambdas and local classes through the whole file, so their order says nothing.
        Map<String, String> methods = Maps.transformValues(
                byName.asMap(),
                digests -> digestOf(newHasher()
                        .putUnencodedChars(
                                Ordering.natural().sortedCopy(digests).toString())));
        return new CompiledType(
                source,
                bytes,
                digestOf(code),
                digestOf(head),
                digestOf(declarations),
                methods,
                List.copyOf(supertypes));
    }

    private String nameOf(Owner inner) {
        Owner owner = inner;
        for (Set<Owner> seen = new HashSet<>(); seen.add(owner); ) {
            owner = enclosing.getOrDefault(
                    owner, enclosing.getOrDefault(new Owner(owner.className(), INITIALIZERS), owner));
        }
        return owner.method().equals("<clinit>") ? INITIALIZERS : owner.method();
    }

    /** Passes on the declarations of a class, without those that follow from its code. */
    private final class ClassScan extends ClassVisitor {
        private final ClassReader reader;
        private final String name;
        private final ClassWriter declared;

        ClassScan(ClassReader reader) {
            super(Opcodes.ASM9, new ClassWriter(0));
            this.reader = reader;
            name = reader.getClassName();
            declared = (ClassWriter) Objects.requireNonNull(cv);
        }

        private boolean isLocal() {
            return LOCAL.matcher(name).find();
        }

        @Override
        public void visitSource(@Nullable String file, String debug) {
            source = Objects.requireNonNullElse(file, source);
        }

        @Override
        public void visitOuterClass(String owner, @Nullable String method, String descriptor) {
            enclosing.put(
                    new Owner(name, INITIALIZERS), new Owner(owner, Objects.requireNonNullElse(method, INITIALIZERS)));
        }

        @Override
        public void visitNestMember(String member) {}

        @Override
        public void visitInnerClass(String inner, String outer, String simpleName, int access) {
            if (inner.equals(name)) {
                super.visitInnerClass(inner, outer, simpleName, access);
            }
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String field, String descriptor, String signature, Object value) {
            return (access & Opcodes.ACC_SYNTHETIC) != 0
                    ? null
                    : super.visitField(access, field, descriptor, signature, value);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String signature, String[] thrown) {
            boolean isDeclared = (access & Opcodes.ACC_SYNTHETIC) == 0 && !method.equals("<clinit>");
            Owner owner = new Owner(name, method);
            code.putUnencodedChars(name + method + descriptor).putInt(access);
            return new CodeDigest(
                    isDeclared ? super.visitMethod(access, method, descriptor, signature, thrown) : null,
                    code,
                    lambda -> enclosing.putIfAbsent(new Owner(name, lambda), owner),
                    digest -> {
                        // Accessors and the tables of switches are numbered anew with any edit.
                        if (!method.startsWith("access$") && (reader.getAccess() & Opcodes.ACC_SYNTHETIC) == 0) {
                            parts.put(owner, (isLocal() && isDeclared ? method : "") + digest);
                        }
                    });
        }

        @Override
        public void visitEnd() {
            byte[] bytes = declared.toByteArray();
            code.putBytes(bytes);
            if (!isLocal()) {
                declarations.putBytes(bytes);
                head.putBytes(withoutMembers(bytes));
                Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                        .forEach(type -> supertypes.add(type.replace('/', '.')));
            }
        }
    }

    private static byte[] withoutMembers(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public @Nullable FieldVisitor visitField(
                                    int access, String name, String descriptor, String signature, Object value) {
                                return null;
                            }

                            @Override
                            public @Nullable MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] thrown) {
                                return null;
                            }
                        },
                        0);
        return writer.toByteArray();
    }
}
