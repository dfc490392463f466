package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used;
import java.io.File;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Takes the calls of the hooks in the JDK. */
public final class JdkCalls {
    static final List<JdkHook> HOOKS = Collections.unmodifiableList(Arrays.asList(JdkHook.values()));

    /** Whether the agent itself is at work on a thread, so that what it asks of the JDK is no input. */
    private static final ThreadLocal<boolean[]> BUSY = ThreadLocal.withInitial(() -> new boolean[1]);

    private static volatile boolean followsReads;

    private JdkCalls() {}

    /** Loads and links all that a hook needs. */
    static void prepare() {
        unobserved(() -> {
            new StackCallers().keepers(false);
            ReflectionUse.on(JdkCalls.class);
            JdkReads.endInterval();
            GlobalState.collect();
            StateChanges.collect();
            WrittenFiles.endInterval();
            return WrittenFiles.explain(new File(""));
        });
    }

    static void followReads() {
        followsReads = true;
    }

    static <T extends @Nullable Object> T unobserved(Supplier<T> work) {
        boolean[] busy = BUSY.get();
        boolean before = busy[0];
        busy[0] = true;
        try {
            return work.get();
        } finally {
            busy[0] = before;
        }
    }

    public static void fire(@Nullable Object first, @Nullable Object second, int number) {
        JdkHook hook = HOOKS.get(number);
        boolean[] busy = BUSY.get();
        if (busy[0] || first == null || second == null) {
            return;
        }
        busy[0] = true;
        try {
            if (hook.mayWrite()) {
                onOpen(hook, first, second);
            } else if (hook == JdkHook.PROPERTY_IN_MAP) {
                if (followsReads && first == System.getProperties()) {
                    JdkReads.propertyInMap((String) second);
                }
            } else if (followsReads || hook.changesState()) {
                onRead(hook, first);
            }
        } catch (RuntimeException refusedOrInvalid) {
            // The JDK's own method tells the caller what is wrong.
        } finally {
            busy[0] = false;
        }
    }

    private static void onOpen(JdkHook hook, Object first, Object second) {
        File file = fileOf(first);
        switch (hook) {
            case WRITE_STREAM:
                WrittenFiles.write(file, second.equals(false));
                break;
            case RENAME:
            case MOVE:
            case COPY:
                read(Used.Kind.FILE, file);
                if (hook != JdkHook.COPY) {
                    WrittenFiles.note(Used.Kind.WRITTEN, file);
                }
                WrittenFiles.write(fileOf(second), true);
                break;
            case OPEN_CHANNEL:
                Set<?> options = (Set<?>) second;
                boolean writes =
                        options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND);
                if (writes) {
                    WrittenFiles.write(file, options.contains(StandardOpenOption.TRUNCATE_EXISTING));
                }
                if (!writes || options.contains(StandardOpenOption.READ)) {
                    read(Used.Kind.FILE, file);
                }
                break;
            case OPEN_RANDOM:
                if (!second.equals("r")) {
                    WrittenFiles.write(file, false);
                }
                read(Used.Kind.FILE, file);
                break;
            default:
                read(Used.Kind.PRESENCE, file);
                WrittenFiles.write(file, false);
        }
    }

    private static void onRead(JdkHook hook, Object subject) {
        switch (hook) {
            case MAKE_FOLDER:
            case MAKE_DIRECTORY:
                WrittenFiles.makeFolder(fileOf(subject));
                break;
            case DELETE_FILE:
            case DELETE_PATH:
                WrittenFiles.note(Used.Kind.WRITTEN, fileOf(subject));
                break;
            case LINE_NUMBER:
                JdkReads.lineNumber((StackTraceElement) subject);
                break;
            case READ_STREAM:
                read(Used.Kind.FILE, fileOf(subject));
                break;
            case CLASS_RESOURCE:
                // Any other resource shows as a look into each folder of the class path.
                if (((String) subject).endsWith(".class")) {
                    InputLog.add(new UsedInput(Used.Kind.RESOURCE, (String) subject));
                }
                break;
            case FILE_ATTRIBUTES:
            case PATH_ATTRIBUTES:
            case LINK:
                File file = fileOf(subject);
                read(file.getPath().endsWith(".class") ? Used.Kind.PRESENCE : Used.Kind.FILE, file);
                break;
            case FILE_PRESENCE:
            case PATH_PRESENCE:
            case REAL_PATH:
                read(Used.Kind.PRESENCE, fileOf(subject));
                break;
            case LIST_FILES:
            case LIST_PATHS:
                read(Used.Kind.FOLDER, fileOf(subject));
                break;
            case LIST_ARCHIVE:
                read(Used.Kind.FILE, new File(((ZipFile) subject).getName()));
                break;
            case REFLECT:
                ReflectionUse.on((Class<?>) subject);
                break;
            case CLASS_BY_NAME:
                ReflectionUse.byName((String) subject);
                break;
            case CLASS_NOT_FOUND:
                JdkReads.classNotFound((String) subject);
                break;
            default:
                onSetting(hook, subject);
        }
    }

    private static void onSetting(JdkHook hook, Object subject) {
        switch (hook) {
            case PROPERTY:
                JdkReads.note(new UsedInput(Used.Kind.PROPERTY, (String) subject));
                break;
            case VARIABLE:
            case VARIABLE_IN_MAP:
                JdkReads.note(new UsedInput(Used.Kind.VARIABLE, (String) subject));
                break;
            case PROPERTIES:
                JdkReads.all(Used.Kind.PROPERTY);
                GlobalState.mayChange(UsedInput.ANY);
                break;
            case VARIABLES:
                JdkReads.all(Used.Kind.VARIABLE);
                break;
            case SET_PROPERTY:
                GlobalState.mayChange(subject instanceof String ? (String) subject : UsedInput.ANY);
                break;
            case SET_LOCALE:
                GlobalState.localeChanges();
                service("the default locale");
                break;
            case SET_TIME_ZONE:
                GlobalState.timeZoneChanges();
                service("the default time zone");
                break;
            case NETWORK:
                service("the network");
                break;
            case SERIALIZATION:
                service("serialization");
                break;
            case XML:
                service("the JDK's XML");
                break;
            case RESOURCE_BUNDLE:
                InputLog.relyOn(JdkReads.RESOURCE_BUNDLES);
                break;
            default:
                JdkReads.process();
        }
    }

    private static void service(String name) {
        UsedInput input = new UsedInput(Used.Kind.SERVICE, name);
        if (followsReads && !InputLog.has(input) && !new StackCallers().isTool()) {
            InputLog.add(input);
        }
    }

    private static void read(Used.Kind kind, File file) {
        if (followsReads) {
            JdkReads.file(kind, file);
        }
    }

    /** A file may be a mock, which must hear no call that its test has not made. This constructor makes none. */
    private static File fileOf(Object fileOrPath) {
        return fileOrPath instanceof File ? new File((File) fileOrPath, "") : new File(fileOrPath.toString());
    }
}
