package dev.barbell.source;

import dev.barbell.model.program.Method;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells whether a test's code measures time or memory, or waits for a set time, so that slower code can fail it. */
public final class ResourceSensitiveCode {
    private static final Pattern READS_CLOCK =
            Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis)\\(.*|java/time/\\w+\\.now\\(\\).*");

    private static final Pattern MEASURES_OR_WAITS = Pattern.compile(String.join(
            "|",
            "java/lang/Runtime\\.freeMemory\\(.*",
            "java/lang/management/MemoryUsage\\..*",
            ".*/Stop[Ww]atch\\..*",
            "org/mockito/\\w*Mockito\\.(timeout|after)\\(.*",
            ".*\\.(sleep|join|wait)\\((J|Ljava/time/Duration;).*",
            ".*\\(.*JLjava/util/concurrent/TimeUnit;\\).*"));

    /** It stands for all overloads, as a stack trace does not tell them apart. */
    public record MethodName(String className, String method) {
        /** With its class's initializers, as those of fields can run without a probe. */
        public static Stream<MethodName> withInitializers(Method method) {
            return Stream.of(method.signature(), Method.CONSTRUCTOR, Method.STATIC_INITIALIZER)
                    .map(signature -> new MethodName(method.className(), signature.replaceFirst("\\(.*", "")));
        }
    }

    private final ClassFiles testClasses;
    private final ClassFiles mainClasses;
    private final Map<String, ClassNode> classes = new HashMap<>();

    public ResourceSensitiveCode(List<Path> testClassFolders, List<Path> mainClassFolders) throws IOException {
        mainClasses = ClassFiles.in(mainClassFolders);
        testClasses = ClassFiles.in(testClassFolders);
    }

    /** Follows calls only within the test folders, as the caller knows which methods of the main code have run. */
    public boolean isReachedFrom(Collection<MethodName> methods) {
        Set<MethodName> seen = new HashSet<>(methods);
        Deque<MethodName> open = new ArrayDeque<>(seen);
        int clockReads = 0;
        while (!open.isEmpty()) {
            for (MethodInsnNode call : callsIn(open.remove())) {
                String signature = call.owner + "." + call.name + call.desc;
                // One reading of the clock is a date, and it takes two to measure.
                clockReads += READS_CLOCK.matcher(signature).matches() ? 1 : 0;
                if (clockReads > 1 || MEASURES_OR_WAITS.matcher(signature).matches()) {
                    return true;
                }
                toFollow(Type.getObjectType(call.owner).getClassName(), call.name)
                        .filter(seen::add)
                        .forEach(open::add);
            }
        }
        return false;
    }

    /** Lambdas and local classes are part of the method that makes them, whoever calls them. */
    private Stream<MethodName> toFollow(String className, String method) {
        ClassNode type = classes.computeIfAbsent(className, this::read);
        if (type.outerClass != null) {
            return type.methods.stream().map(each -> new MethodName(className, each.name));
        }
        return method.startsWith("lambda$") || testClasses.names().contains(className)
                ? Stream.of(new MethodName(className, method))
                : Stream.empty();
    }

    private List<MethodInsnNode> callsIn(MethodName name) {
        ClassNode type = classes.computeIfAbsent(name.className(), this::read);
        List<MethodInsnNode> calls = new ArrayList<>(type.methods.stream()
                .filter(method -> method.name.equals(name.method()))
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .flatMap(ResourceSensitiveCode::callsOf)
                .toList());
        if (type.superName != null && type.methods.stream().noneMatch(method -> method.name.equals(name.method()))) {
            calls.addAll(callsIn(new MethodName(type.superName.replace('/', '.'), name.method())));
        }
        return calls;
    }

    private static Stream<MethodInsnNode> callsOf(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode lambda) {
            return Arrays.stream(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .map(target -> new MethodInsnNode(
                            lambda.getOpcode(), target.getOwner(), target.getName(), target.getDesc()));
        }
        return instruction instanceof MethodInsnNode call ? Stream.of(call) : Stream.empty();
    }

    /** Empty if it is not the project's. */
    private ClassNode read(String className) {
        ClassNode type = new ClassNode();
        testClasses
                .read(className)
                .or(() -> mainClasses.read(className))
                .ifPresent(bytes -> new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG));
        return type;
    }
}
