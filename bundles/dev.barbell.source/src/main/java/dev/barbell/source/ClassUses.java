package dev.barbell.source;

import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds the classes whose static members or constructors a test's own code uses, through its lambdas, helpers and
 * set-up methods. No probe sees a test read a constant of an enum, yet the test relies on that enum's initializer.
 */
public final class ClassUses {
    private record Member(String owner, String name) {}

    private record Uses(Set<String> classes, Set<Member> calls) {}

    private record TestClass(@Nullable String superclass, Map<String, Uses> methods, List<String> setUp) {}

    private final ClassFiles testClasses;
    private final Set<String> wanted;
    private final Map<String, TestClass> read = new HashMap<>();

    /** Reports only the {@code wanted} classes. */
    public ClassUses(List<Path> testClassFolders, Set<String> wanted) throws IOException {
        testClasses = ClassFiles.in(testClassFolders);
        this.wanted = wanted;
    }

    public List<String> of(String className, String methodName) {
        Set<String> used = new TreeSet<>();
        Set<Member> visited = new HashSet<>();
        Deque<Member> pending = new ArrayDeque<>(List.of(new Member(className, methodName)));
        for (String name = className; name != null; name = testClass(name).superclass()) {
            for (String setUp : testClass(name).setUp()) {
                pending.add(new Member(name, setUp));
            }
        }
        while (!pending.isEmpty()) {
            Member member = pending.remove();
            if (!visited.add(member)) {
                continue;
            }
            TestClass owner = testClass(member.owner());
            Uses uses = owner.methods().get(member.name());
            if (uses != null) {
                used.addAll(uses.classes());
                pending.addAll(uses.calls());
            } else if (owner.superclass() != null) {
                pending.add(new Member(owner.superclass(), member.name()));
            }
        }
        return List.copyOf(used);
    }

    private TestClass testClass(String name) {
        return read.computeIfAbsent(
                name, key -> testClasses.read(key).map(this::scan).orElse(new TestClass(null, Map.of(), List.of())));
    }

    private TestClass scan(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        TestClass scanned = new TestClass(
                dotted(reader.getSuperName()),
                new HashMap<>(),
                new ArrayList<>(List.of("<init>", "<clinit>", "setUp")));
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new MethodScan(scanned, name);
                    }
                },
                ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return scanned;
    }

    private static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    private final class MethodScan extends MethodVisitor {
        private final TestClass owner;
        private final String name;
        private final Uses uses;

        MethodScan(TestClass owner, String name) {
            super(Opcodes.ASM9);
            this.owner = owner;
            this.name = name;
            uses = owner.methods().computeIfAbsent(name, key -> new Uses(new HashSet<>(), new HashSet<>()));
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            if (descriptor.startsWith("Lorg/junit/") && descriptor.contains("/Before")) {
                owner.setUp().add(name);
            }
            return null;
        }

        @Override
        public void visitFieldInsn(int opcode, String fieldOwner, String field, String descriptor) {
            if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
                use(fieldOwner, "<clinit>", true);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String methodOwner, String method, String descriptor, boolean itf) {
            use(methodOwner, method, opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKESPECIAL);
        }

        @Override
        public void visitInvokeDynamicInsn(String method, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle handle) {
                    use(handle.getOwner(), handle.getName(), handle.getTag() == Opcodes.H_INVOKESTATIC);
                }
            }
        }

        private void use(String internalName, String member, boolean initializes) {
            String className = dotted(internalName);
            // The project's classes come first, as they may share a folder with the tests.
            if (wanted.contains(className)) {
                if (initializes) {
                    uses.classes().add(className);
                }
            } else if (testClasses.names().contains(className)) {
                uses.calls().add(new Member(className, member));
            }
        }
    }
}
