package dev.barbell.runner;

import dev.barbell.protocol.DiscoveredTest;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads test classes by reflection. JUnit's annotations go by name, as a project has only some of them. */
final class TestClasses {
    private static final List<String> ORDERING = Arrays.asList(
            "org.junit.FixMethodOrder",
            "org.junit.runner.OrderWith",
            "org.junit.jupiter.api.TestMethodOrder",
            "org.junit.jupiter.api.TestClassOrder");

    private static final ClassValue<Set<String>> METHOD_NAMES = new ClassValue<Set<String>>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredMethods()).map(Method::getName).collect(Collectors.toSet());
        }
    };

    private TestClasses() {}

    /** The method's name within a JUnit 4 name, which may go on with parameters. */
    static String methodOf(@Nullable String reportedName) {
        return reportedName == null
                ? DiscoveredTest.WHOLE_CLASS
                : reportedName.replaceFirst("(?s)(?<=.)\\s*[\\[(].*", "");
    }

    /** Nothing if it is no class's name. An engine may name a test after something else. */
    static Optional<Class<?>> find(String name) {
        try {
            return Optional.of(load(name));
        } catch (IllegalStateException | LinkageError notAClass) {
            return Optional.empty();
        }
    }

    /** On itself or a superclass, or on a method of one. */
    static boolean hasAnnotation(Class<?> type, Class<? extends Annotation> annotation) {
        return type.isAnnotationPresent(annotation)
                || Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> method.isAnnotationPresent(annotation))
                || (type.getSuperclass() != null && hasAnnotation(type.getSuperclass(), annotation));
    }

    static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Cannot load " + name, e);
        }
    }

    /** Whether it has an ordering annotation, however indirectly, or is a JUnit 3 suite, which JUnit cannot filter. */
    static boolean declaresOrder(Class<?> type) {
        return hasOrdering(type, new HashSet<>()) || hasSuiteMethod(type);
    }

    private static boolean hasOrdering(Class<?> type, Set<Class<?>> visited) {
        if (!visited.add(type)) {
            return false;
        }
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            if (ORDERING.contains(annotation.annotationType().getName())
                    || hasOrdering(annotation.annotationType(), visited)) {
                return true;
            }
        }
        return (type.getSuperclass() != null && hasOrdering(type.getSuperclass(), visited))
                || Arrays.stream(type.getInterfaces()).anyMatch(parent -> hasOrdering(parent, visited));
    }

    static boolean hasSuiteMethod(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals("suite")
                        && Modifier.isStatic(method.getModifiers())
                        && method.getReturnType().getName().startsWith("junit."));
    }

    /** The class whose source has the method, or {@code className} if none is found. */
    static String declaring(String className, String methodName) {
        try {
            for (Class<?> type = load(className); type != null; type = type.getSuperclass()) {
                if (METHOD_NAMES.get(type).contains(methodName)) {
                    return type.getName();
                }
            }
        } catch (IllegalStateException | LinkageError notAClass) {
            // An engine may name a test after something other than a class.
        }
        return className;
    }
}
