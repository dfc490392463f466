package dev.barbell.runner;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/** Gives the nodes of a JUnit Platform plan names that stay the same from run to run. */
final class PlatformNames {
    private final Map<String, Set<String>> overloads = new HashMap<>();

    /** Whether the node stands for a test method. Nodes below such a one are its invocations. */
    static boolean isTestMethod(TestIdentifier node) {
        return node.isTest() || sourceOf(node) instanceof MethodSource;
    }

    static @Nullable TestSource sourceOf(TestIdentifier node) {
        return node.getSource().orElse(null);
    }

    /** All test methods must be noted before the first is named, so that overloads are known. */
    void note(TestIdentifier node) {
        overloads.computeIfAbsent(plainName(node), name -> new HashSet<>()).add(parameters(node));
    }

    String of(TestIdentifier node) {
        String name = plainName(node);
        Set<String> variants = overloads.get(name);
        return variants == null || variants.size() == 1 ? name : name + "(" + parameters(node) + ")";
    }

    /** Whether that is the node's name, with or without overloads beside it. */
    static boolean isNamed(TestIdentifier node, String name) {
        return name.equals(plainName(node)) || name.equals(plainName(node) + "(" + parameters(node) + ")");
    }

    private static String plainName(TestIdentifier node) {
        return runningClass(node) + "#" + methodName(node);
    }

    private static String parameters(TestIdentifier node) {
        TestSource source = sourceOf(node);
        String types = source instanceof MethodSource ? ((MethodSource) source).getMethodParameterTypes() : null;
        return types == null ? "" : types.replace(" ", "");
    }

    static String methodName(TestIdentifier node) {
        TestSource source = sourceOf(node);
        if (source instanceof MethodSource) {
            return ((MethodSource) source).getMethodName();
        }
        boolean wholeClass = node.getLegacyReportingName().equals(className(node));
        return FoundTest.methodOf(wholeClass ? null : node.getLegacyReportingName());
    }

    static String className(TestIdentifier node) {
        TestSource source = sourceOf(node);
        if (source instanceof MethodSource) {
            return ((MethodSource) source).getClassName();
        } else if (source instanceof ClassSource) {
            return ((ClassSource) source).getClassName();
        }
        return UniqueId.parse(node.getUniqueId()).getEngineId().orElse("");
    }

    /** An inherited nested class runs once in each subclass of its outer class, and is named after that subclass. */
    static String runningClass(TestIdentifier node) {
        if (!node.getUniqueId().contains("/[nested-class")) {
            return className(node);
        }
        StringBuilder name = new StringBuilder();
        for (UniqueId.Segment segment : UniqueId.parse(node.getUniqueId()).getSegments()) {
            if (segment.getType().equals("class") || segment.getType().equals("class-template")) {
                name.replace(0, name.length(), segment.getValue());
            } else if (segment.getType().startsWith("nested-class")) {
                name.append('$').append(segment.getValue());
            }
        }
        return name.toString();
    }
}
