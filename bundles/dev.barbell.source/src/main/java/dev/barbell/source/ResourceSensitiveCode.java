package dev.barbell.source;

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

/** Tells whether test code measures time or memory, or waits for a set time, so that slower code can fail it. */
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
    public record MethodName(String className, String method) {}

    private final ClassFiles testClasses;
    private final Map<String, ClassNode> classes = new HashMap<>();

    public ResourceSensitiveCode(List<Path> testClassFolders) throws IOException {
        testClasses = ClassFiles.in(testClassFolders);
    }

    /** Follows calls and lambdas as far as they stay in the test folders. */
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
                MethodName callee =
                        new MethodName(Type.getObjectType(call.owner).getClassName(), call.name);
                if (seen.add(callee)) {
                    open.add(callee);
                }
            }
        }
        return false;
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

    /** Empty if it is not in the test folders. */
    private ClassNode read(String className) {
        ClassNode type = new ClassNode();
        testClasses.read(className).ifPresent(bytes -> new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG));
        return type;
    }
}
