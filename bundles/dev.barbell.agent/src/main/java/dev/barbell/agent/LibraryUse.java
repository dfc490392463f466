package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells which libraries an interval enters. Loading tells nothing, as only the first test to need a class loads it. */
final class LibraryUse {
    /** Every test runs through these, so probes would only cost time. */
    private static final Pattern TEST_FRAMEWORK = Pattern.compile("(org/(junit|testng|opentest4j)|junit)/.*");

    private static final Map<String, Library> BY_LOCATION = new ConcurrentHashMap<>();
    private static final Map<String, Library> BY_CLASS = new ConcurrentHashMap<>();
    private static final Map<String, Integer> CLASS_PROBES = new HashMap<>();

    private static final class Library {
        final UsedInput input;
        final SharedState state = new SharedState();
        final int probe;

        Library(File file) {
            input = new UsedInput(Used.Kind.LIBRARY, file.getPath());
            probe = UseProbes.register(this::enter);
        }

        private void enter() {
            InputLog.relyOn(state);
            JdkReads.note(input);
        }
    }

    private LibraryUse() {}

    /** That of the library which has a class, by its name with dots. */
    static @Nullable SharedState stateOf(String className) {
        Library library = BY_CLASS.get(className);
        return library == null ? null : library.state;
    }

    /** For a library's class that is used without being entered. */
    static int probeOfClass(String internalName) {
        synchronized (InputLog.LOCK) {
            return CLASS_PROBES.computeIfAbsent(
                    internalName, name -> UseProbes.register(() -> InputLog.add(classFileOf(name))));
        }
    }

    static UsedInput classFileOf(String internalName) {
        return new UsedInput(Used.Kind.RESOURCE, internalName + ".class");
    }

    /** Returns the class with its probes, or nothing if it gets none. */
    static byte @Nullable [] probe(String name, URL location, byte[] classFile, boolean seesAgent) {
        if (!location.getProtocol().equals("file") || StackCallers.isTool(name.replace('/', '.'))) {
            return null;
        }
        Library library = BY_LOCATION.get(location.getPath());
        if (library == null) {
            BY_LOCATION.putIfAbsent(location.getPath(), new Library(fileOf(location)));
            library = Objects.requireNonNull(BY_LOCATION.get(location.getPath()));
        }
        if (!seesAgent || TEST_FRAMEWORK.matcher(name).matches()) {
            InputLog.keep(InputLog.WHOLE_JVM, library.input);
            return null;
        } else if ((new ClassReader(classFile).getAccess() & Opcodes.ACC_ANNOTATION) != 0) {
            InputLog.keep(InputLog.WHOLE_JVM, classFileOf(name));
            return null;
        }
        BY_CLASS.put(name.replace('/', '.'), library);
        try {
            return withProbes(name, classFile, library.probe);
        } catch (RuntimeException tooLargeOrTooNew) {
            InputLog.keep(InputLog.WHOLE_JVM, library.input);
            return null;
        }
    }

    /** A URL that was made of a file's name by hand has its spaces as they are. */
    private static File fileOf(URL location) {
        return new File(URI.create(location.toString().replace(" ", "%20")).getPath());
    }

    /** Other methods are reached only through these. A lambda's is synthetic. */
    private static byte[] withProbes(String className, byte[] classFile, int probe) {
        int fromOutside = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC;
        List<String> interfaces = Arrays.asList(new ClassReader(classFile).getInterfaces());
        return MethodRewriter.apply(classFile, (next, access, name, descriptor) -> {
            MethodVisitor hooked =
                    DatabaseUse.around(SharedContexts.around(next, className, name), interfaces, name, descriptor);
            return (access & fromOutside) == 0 && !name.startsWith("<")
                    ? hooked
                    : MethodRewriter.atEntry(
                            hooked, code -> UseProbes.call(probe).accept(code));
        });
    }
}
