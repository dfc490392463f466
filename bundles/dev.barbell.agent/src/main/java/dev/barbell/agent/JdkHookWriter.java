package dev.barbell.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.FileSystems;
import java.nio.file.spi.FileSystemProvider;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes calls of {@link JdkCalls#fire} into the JDK's own classes. */
final class JdkHookWriter implements ClassFileTransformer {
    private final Map<String, List<JdkHook>> byClass = new HashMap<>();

    private JdkHookWriter() {}

    static void install(Instrumentation instrumentation, boolean withReads) {
        JdkHookWriter writer = new JdkHookWriter();
        for (JdkHook hook : JdkHook.values()) {
            for (String name : withReads || hook.needsNoProbes() ? classesOf(hook) : Collections.<String>emptyList()) {
                writer.byClass.computeIfAbsent(name, key -> new ArrayList<>()).add(hook);
            }
        }
        // Loading these from within a hook would fire it again.
        JdkCalls.prepare();

        List<Class<?>> loaded = new ArrayList<>();
        for (String name : writer.byClass.keySet()) {
            try {
                loaded.add(Class.forName(name.replace('/', '.'), false, null));
            } catch (ClassNotFoundException ofAnotherSystem) {
                // Each system has its own classes for the environment and for paths.
            }
        }
        instrumentation.addTransformer(writer, true);
        try {
            instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
        } catch (UnmodifiableClassException e) {
            throw new IllegalStateException("Barbell cannot follow what tests read in this JVM", e);
        }
    }

    private static List<String> classesOf(JdkHook hook) {
        if (!hook.classes.equals(JdkHook.PROVIDER)) {
            return Arrays.asList(hook.classes.split(" ", -1));
        }
        List<String> names = new ArrayList<>();
        Class<?> type = FileSystems.getDefault().provider().getClass();
        for (; type != null && type != FileSystemProvider.class; type = type.getSuperclass()) {
            names.add(Type.getInternalName(type));
        }
        return names;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String className,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] original) {
        List<JdkHook> hooks = redefined == null ? null : byClass.get(className);
        if (hooks == null) {
            return null;
        }
        return MethodRewriter.apply(original, (next, access, name, descriptor) -> {
            for (JdkHook hook : hooks) {
                if (hook.method.matcher(name + descriptor).matches()) {
                    return MethodRewriter.atEntry(next, code -> fire(code, hook));
                }
            }
            return next;
        });
    }

    private static void fire(MethodVisitor code, JdkHook hook) {
        load(code, hook.first);
        if (hook == JdkHook.WRITE_STREAM) {
            code.visitVarInsn(Opcodes.ILOAD, hook.second);
            code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Boolean", "valueOf", "(Z)Ljava/lang/Boolean;", false);
        } else {
            load(code, hook.second);
        }
        ProbeInstructions.call(
                        JdkCalls.class,
                        "fire",
                        "(Ljava/lang/Object;Ljava/lang/Object;I)V",
                        JdkCalls.HOOKS.indexOf(hook))
                .accept(code);
    }

    private static void load(MethodVisitor code, int slot) {
        if (slot == JdkHook.NONE) {
            code.visitLdcInsn("");
        } else {
            code.visitVarInsn(Opcodes.ALOAD, slot);
        }
    }
}
