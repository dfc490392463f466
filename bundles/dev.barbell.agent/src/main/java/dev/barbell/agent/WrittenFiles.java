package dev.barbell.agent;

import java.io.File;
import java.io.FileOutputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reports the project's files that the tests write, which are then known to be no inputs of the build. */
public final class WrittenFiles {
    /** A file past these counts as an input, which costs only time. */
    private static final int MOST_FILES = 10_000;

    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();
    private static volatile @Nullable Consumer<File> report;
    private static String prefix = "";

    private WrittenFiles() {}

    public static void reportTo(Events events) {
        report = file -> {
            String path = file.getAbsolutePath();
            if (path.startsWith(prefix) && REPORTED.size() < MOST_FILES && REPORTED.add(path)) {
                events.written(path);
            }
        };
    }

    /** The JDK calls this with a file's name or path, and with the options that it opens the file with, if any. */
    public static void opening(@Nullable Object file, @Nullable Object options) {
        Consumer<File> consumer = report;
        boolean writes = !(options instanceof Set)
                || ((Set<?>) options)
                        .stream()
                                .anyMatch(option ->
                                        option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND);
        if (consumer != null && file != null && writes) {
            consumer.accept(new File(file.toString()));
        }
    }

    static void watch(Instrumentation instrumentation, File root) {
        prefix = root.getPath() + File.separator;
        List<Class<?>> watched = Arrays.asList(FileOutputStream.class, File.class, Files.class, FileChannel.class);
        ClassFileTransformer transformer = new ClassFileTransformer() {
            @Override
            public byte @Nullable [] transform(
                    ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] original) {
                return watched.contains(redefined) ? MethodRewriter.apply(original, WrittenFiles::around) : null;
            }
        };
        opening(null, Collections.singleton(StandardOpenOption.READ));
        instrumentation.addTransformer(transformer, true);
        try {
            instrumentation.retransformClasses(watched.toArray(new Class<?>[0]));
        } catch (UnmodifiableClassException unseenWritesCountAsInputs) {
            instrumentation.removeTransformer(transformer);
        }
    }

    private static MethodVisitor around(MethodVisitor next, int access, String name, String descriptor) {
        String method = name + descriptor;
        if (method.equals("open(Ljava/lang/String;Z)V")
                || method.startsWith("renameTo(")
                || method.matches("(copy|move)\\(L[^;]*;Ljava/nio/file/Path;.*")) {
            return reporting(next, 1, false);
        } else if (method.startsWith("newOutputStream(") || method.startsWith("createNewFile(")) {
            return reporting(next, 0, false);
        }
        return method.matches("(open|newByteChannel)\\(Ljava/nio/file/Path;Ljava/util/Set;.*")
                ? reporting(next, 0, true)
                : next;
    }

    private static MethodVisitor reporting(MethodVisitor next, int file, boolean optionsFollow) {
        return MethodRewriter.atEntry(next, code -> {
            code.visitVarInsn(Opcodes.ALOAD, file);
            code.visitVarInsn(Opcodes.ALOAD, optionsFollow ? file + 1 : file);
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(WrittenFiles.class),
                    "opening",
                    "(Ljava/lang/Object;Ljava/lang/Object;)V",
                    false);
        });
    }
}
