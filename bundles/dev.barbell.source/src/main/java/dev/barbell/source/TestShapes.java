package dev.barbell.source;

import com.google.common.hash.Hashing;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Digests what test methods do, so that two get the same digest if they run in one class and differ only in names. It
 * reads their compiled code, where the names of variables are gone and literals and annotations are not.
 */
public final class TestShapes {
    private static final Pattern NAME_OF_TEST = Pattern.compile(
            "org/junit/jupiter/api/TestInfo|org/junit/rules/TestName|org/junit/runner/Description|org/junit/jupiter/api/extension/ExtensionContext|org/testng/ITest|\\(Ljava/lang/reflect/Method;|getStackTrace|java/lang/StackWalker");

    private final ClassFiles testClasses;
    private final Map<String, Boolean> asksItself = new HashMap<>();
    private final Map<String, List<String>> supertypes = new HashMap<>();
    private final Map<String, Map<String, String>> shapesByClass = new HashMap<>();

    public TestShapes(List<Path> testClassFolders) throws IOException {
        testClasses = ClassFiles.in(testClassFolders);
    }

    /**
     * Nothing if the method is not in the test folders, is overloaded, may override another, or may use its own name.
     */
    public @Nullable String of(String runningClass, String declaringClass, String method) {
        String shape = shapesIn(declaringClass).get(method);
        return shape == null || shape.isEmpty() || overrides(declaringClass, method) || asksForTestNames(runningClass)
                ? null
                : digest((runningClass + shape).getBytes(StandardCharsets.UTF_8));
    }

    private Map<String, String> shapesIn(String className) {
        return shapesByClass.computeIfAbsent(
                className,
                name -> testClasses.read(name).map(TestShapes::shapesIn).orElse(Map.of()));
    }

    private List<String> supertypesOf(String className) {
        return supertypes.computeIfAbsent(
                className,
                name -> testClasses.read(name).map(ClassReader::new).stream()
                        .flatMap(type -> Stream.concat(Stream.of(type.getSuperName()), Stream.of(type.getInterfaces())))
                        .map(each -> each.replace('/', '.'))
                        .toList());
    }

    private boolean overrides(String className, String method) {
        return supertypesOf(className).stream()
                .anyMatch(supertype -> mayDeclare(supertype, method) || overrides(supertype, method));
    }

    /** A class from a jar may have any test, unless it is the JDK's or JUnit's own. */
    private boolean mayDeclare(String className, String method) {
        return testClasses.names().contains(className)
                ? shapesIn(className).containsKey(method)
                : !className.startsWith("java.") && !className.startsWith("junit.framework.");
    }

    /** A test's name may then be its input. The classes around a nested one set it up too. */
    private boolean asksForTestNames(String className) {
        return asksItself.computeIfAbsent(
                        className,
                        name -> testClasses
                                .read(name)
                                .filter(bytes -> NAME_OF_TEST
                                        .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                                        .find())
                                .isPresent())
                || supertypesOf(className).stream().anyMatch(this::asksForTestNames)
                || (className.contains("$") && asksForTestNames(className.substring(0, className.lastIndexOf('$'))));
    }

    private static String digest(byte[] bytes) {
        return Hashing.murmur3_128().hashBytes(bytes).toString();
    }

    private static Map<String, String> shapesIn(byte[] classFile) {
        Map<String, Alone> methods = new HashMap<>();
        Set<String> overloaded = new HashSet<>();
        new ClassReader(classFile)
                .accept(
                        new ClassVisitor(Opcodes.ASM9) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                Alone method = new Alone(new ClassWriter(0), descriptor);
                                if (methods.put(name, method) != null) {
                                    overloaded.add(name);
                                }
                                return method;
                            }
                        },
                        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        Map<String, String> shapes = new HashMap<>();
        methods.forEach((name, method) -> shapes.put(name, overloaded.contains(name) ? "" : method.shape(methods)));
        return shapes;
    }

    /** Copies a method into a class of its own, without its name or those of its lambdas. */
    private static final class Alone extends MethodVisitor {
        private final ClassWriter writer;
        private final List<String> lambdas = new ArrayList<>();

        Alone(ClassWriter writer, String descriptor) {
            super(Opcodes.ASM9, writer.visitMethod(0, "test", descriptor, null, null));
            this.writer = writer;
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            return descriptor.endsWith("/DisplayName;") ? null : super.visitAnnotation(descriptor, visible);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            List<Object> kept = new ArrayList<>();
            for (Object argument : arguments) {
                if (argument instanceof Handle handle && handle.getName().startsWith("lambda$")) {
                    lambdas.add(handle.getName());
                } else {
                    kept.add(argument);
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, kept.toArray());
        }

        String shape(Map<String, Alone> methods) {
            return digest(writer.toByteArray())
                    + lambdas.stream()
                            .map(methods::get)
                            .filter(Objects::nonNull)
                            .map(lambda -> lambda.shape(methods))
                            .collect(Collectors.joining());
        }
    }
}
