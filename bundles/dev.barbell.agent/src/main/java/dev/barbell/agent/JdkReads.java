package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Turns what code asks of the JDK into inputs: of the running interval, and of whoever may keep the answer. */
final class JdkReads {
    /** The JDK's cache of them. */
    static final SharedState RESOURCE_BUNDLES = new SharedState();

    /** A property or a library may be used by every test. Whoever keeps it is among the first to ask. */
    private static final int MOST_STACK_WALKS = 20;

    /** No file system has room for a longer class name, and to keep many would fill the tests' heap. */
    private static final int LONGEST_CLASS_NAME = 4096;

    private static final String CLASS_FILE = ".class";
    private static final Map<UsedInput, Integer> WALKS = new HashMap<>();
    private static final Set<String> MISSING_CLASSES = ConcurrentHashMap.newKeySet();
    private static final Pattern NO_DATA = Pattern.compile("/(proc|sys|dev)/.*");
    private static final String JAVA_HOME = System.getProperty("java.home") + File.separator;

    /** The properties that a tool is about to copy on a thread, as Surefire does for each class's report. */
    private static final ThreadLocal<Set<String>> BEING_COPIED = ThreadLocal.withInitial(HashSet::new);

    private JdkReads() {}

    /** For a property, a variable or a library. */
    static void note(UsedInput input) {
        synchronized (InputLog.LOCK) {
            if (InputLog.has(input)) {
                return;
            }
            int walks = WALKS.getOrDefault(input, 0);
            WALKS.put(input, walks + 1);
            if (walks >= MOST_STACK_WALKS) {
                InputLog.add(input);
                return;
            }
            StackCallers callers = new StackCallers();
            if (!callers.isTool()) {
                add(input, callers, false);
            }
        }
    }

    private static void add(UsedInput input, StackCallers callers, boolean contextKeepsIt) {
        InputLog.add(input);
        for (SharedState keeper : callers.keepers(contextKeepsIt)) {
            InputLog.keep(keeper, input);
        }
    }

    static void all(Used.Kind kind) {
        StackCallers callers = new StackCallers();
        if (!callers.isTool() && !(kind == Used.Kind.PROPERTY && callers.isJdk())) {
            add(
                    new UsedInput(kind, (kind == Used.Kind.VARIABLE ? callers.ownVariables() : "") + UsedInput.ANY),
                    callers,
                    false);
        } else if (callers.isTool() && callers.copiesProperties()) {
            BEING_COPIED.get().addAll(System.getProperties().stringPropertyNames());
        }
    }

    /** For a look into the map of the system properties. A tool's copy would use up the stack walks. */
    static void propertyInMap(String name) {
        if (!BEING_COPIED.get().remove(name)) {
            note(new UsedInput(Used.Kind.PROPERTY, name));
        }
    }

    static void file(Used.Kind kind, File file) {
        boolean isClass = file.getPath().endsWith(CLASS_FILE);
        if (isClass && kind == Used.Kind.PRESENCE) {
            // The class loader looks for every class in every folder.
            return;
        }
        String path = file.getAbsolutePath();
        UsedInput input = new UsedInput(kind, path);
        if (InputLog.has(input)
                || path.startsWith(JAVA_HOME)
                || NO_DATA.matcher(path).matches()) {
            return;
        } else if (WrittenFiles.explain(file)) {
            WrittenFiles.note(Used.Kind.READ_BACK, file);
            return;
        }
        StackCallers callers = new StackCallers();
        if (callers.isTool() || callers.isLauncher() || callers.loadsAClass()) {
            return;
        } else if (path.endsWith(".jar") && callers.opensTheClassPath()) {
            // The controller knows whether it is on the JVM's own class path, where only its users depend on it.
            InputLog.add(new UsedInput(Used.Kind.PRESENCE, path));
            return;
        }
        boolean isSetting = path.contains("META-INF");
        add(
                isClass && callers.scansForComponents() ? new UsedInput(Used.Kind.CLASS_HEAD, path) : input,
                callers,
                SharedContexts.isInSpringContext() && !isSetting);
        if (isSetting && file.getName().startsWith("java")) {
            // The JDK looks for most of its services only once.
            InputLog.keep(InputLog.WHOLE_JVM, input);
        }
    }

    static void lineNumber(StackTraceElement frame) {
        if (ProjectClassNames.has(frame.getClassName())) {
            UsedInput input = new UsedInput(Used.Kind.LINE_NUMBERS, frame.getClassName());
            if (!InputLog.has(input) && !new StackCallers().isTool()) {
                InputLog.add(input);
            }
        }
    }

    static void process() {
        StackCallers callers = new StackCallers();
        if (!callers.isTool()) {
            add(new UsedInput(Used.Kind.PROCESS, ""), callers, false);
            add(new UsedInput(Used.Kind.VARIABLE, UsedInput.ANY), callers, false);
            add(new UsedInput(Used.Kind.PROPERTY, UsedInput.ANY), callers, false);
        }
    }

    /** A loader's parent may fail to find a class that the loader itself then finds. */
    static void classNotFound(String name) {
        if (name.length() <= LONGEST_CLASS_NAME) {
            MISSING_CLASSES.add(name.replace('.', '/'));
        }
    }

    static void classFound(String internalName) {
        MISSING_CLASSES.remove(internalName);
    }

    /** Libraries look for optional classes once, and remember the answer in ways that cannot be followed. */
    static void endInterval() {
        for (String name : new ArrayList<>(MISSING_CLASSES)) {
            MISSING_CLASSES.remove(name);
            InputLog.keep(InputLog.WHOLE_JVM, LibraryUse.classFileOf(name));
        }
    }
}
