package dev.barbell.agent;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Who has asked the JDK for something, going by the current stack. */
final class StackCallers {
    private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\..*");

    /** What these read, they read for themselves. */
    private static final Pattern TOOL = Pattern.compile(
            "(dev\\.barbell\\.(agent|runner|probes|protocol)|org\\.apache\\.maven\\.(plugin\\.)?surefire|(worker\\.)?org\\.gradle\\.(process|internal|api\\.internal\\.tasks\\.testing)|org\\.jacoco\\.agent|net\\.bytebuddy\\.agent)\\..*");

    /** These keep nothing of what they read. */
    private static final Pattern PLAIN_READER =
            Pattern.compile("(org\\.apache\\.commons\\.io|com\\.google\\.common\\.io|kotlin\\.io|org\\.assertj)\\..*");

    private static final Pattern JDK_SET_UP =
            Pattern.compile("java\\.(util\\.logging\\.LogManager|sql\\.DriverManager|security\\.Security).*");
    private static final String SPRING = "org.springframework.";

    /** The nearest first, up to the project's own code. That has probes for whatever it keeps. */
    private final List<StackTraceElement> frames = new ArrayList<>();

    private final String nearest;

    StackCallers() {
        String found = "";
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (frames.isEmpty() && name.startsWith("dev.barbell.agent.")) {
                continue;
            }
            found = found.isEmpty() && !isJdk(name) ? name : found;
            if (ProjectClassNames.has(name)) {
                break;
            }
            frames.add(frame);
        }
        nearest = found;
    }

    private static boolean isJdk(String className) {
        return JDK.matcher(className).matches()
                && LibraryUse.stateOf(className) == null
                && !ProjectClassNames.has(className);
    }

    static boolean isTool(String className) {
        return TOOL.matcher(className).matches() && !ProjectClassNames.has(className);
    }

    boolean isTool() {
        return isTool(nearest);
    }

    boolean isProject() {
        return ProjectClassNames.has(nearest);
    }

    /** The prefix of the variables that a library searches the environment for, if that is known. */
    String ownVariables() {
        if (nearest.startsWith(SPRING)) {
            return "SPRING_";
        }
        return nearest.startsWith("org.apache.logging.log4j.") ? "LOG4J" : "";
    }

    /** Whether the JDK has asked for its own sake. */
    boolean isJdk() {
        return frames.size() > 1 && isJdk(frames.get(1).getClassName());
    }

    /** That method asks for each property once. */
    boolean copiesProperties() {
        return frames.size() > 1
                && frames.get(1).getClassName().equals("sun.management.RuntimeImpl")
                && frames.get(1).getMethodName().equals("getSystemProperties");
    }

    boolean loadsAClass() {
        return any(frame -> frame.getMethodName().equals("loadClass")
                || frame.getMethodName().equals("findClass"));
    }

    boolean opensTheClassPath() {
        return any(frame -> frame.getClassName().contains(".URLClassPath")
                || frame.getClassName().startsWith("jdk.internal.module."));
    }

    boolean isLauncher() {
        return any(frame -> frame.getClassName().startsWith("sun.launcher."));
    }

    /** Spring reads a class's file only to decide whether it is a component, which it then reflects on. */
    boolean scansForComponents() {
        return any(frame -> frame.getClassName().startsWith(SPRING + "core.type.classreading."));
    }

    private boolean any(Predicate<StackTraceElement> wanted) {
        for (StackTraceElement frame : frames) {
            if (wanted.test(frame)) {
                return true;
            }
        }
        return false;
    }

    /** Who may keep the answer. With {@code contextKeepsIt}, Spring and its callers keep it only there. */
    Set<SharedState> keepers(boolean contextKeepsIt) {
        Set<SharedState> keepers = new HashSet<>();
        boolean inContext = false;
        for (StackTraceElement frame : frames) {
            String name = frame.getClassName();
            SharedState library = LibraryUse.stateOf(name);
            inContext |= contextKeepsIt && name.startsWith(SPRING);
            if (library != null) {
                if (!inContext && !PLAIN_READER.matcher(name).matches()) {
                    keepers.add(library);
                }
            } else if (name.startsWith("java.util.ResourceBundle")) {
                keepers.add(JdkReads.RESOURCE_BUNDLES);
            } else if (isJdk(name)
                    && (frame.getMethodName().equals("<clinit>")
                            || JDK_SET_UP.matcher(name).matches())) {
                keepers.add(InputLog.WHOLE_JVM);
            }
        }
        return keepers;
    }
}
