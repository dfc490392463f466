package dev.barbell.runner;

import dev.barbell.protocol.DiscoveredTest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Finds the tests in the JUnit Platform's trees, and gives them names that stay the same from run to run. A test is a
 * method if the engine says so. Otherwise it is a leaf, named by the display names below its class.
 */
final class PlatformTests {
    static final String JUPITER = "junit-jupiter";
    static final String VINTAGE = "junit-vintage";
    static final String METHOD_ORDER = "junit.jupiter.testmethod.order.default";

    private final Map<String, TestIdentifier> nodes = new HashMap<>();
    private final Map<String, TestDescriptor> descriptors = new HashMap<>();
    private final Map<String, DiscoveredTest> byNode = new HashMap<>();
    private final Map<String, DiscoveredTest> byName = new HashMap<>();
    private final Map<String, Set<String>> overloads = new HashMap<>();
    private boolean methodsAreOrdered;

    /** Says that a configuration parameter gives every Jupiter class an order. */
    void orderAllMethods() {
        methodsAreOrdered = true;
    }

    /** Returns the tests of newly discovered trees. A node that was discovered before stays the same test. */
    synchronized Collection<DiscoveredTest> add(Collection<TestDescriptor> engines) {
        List<TestIdentifier> leaves = new ArrayList<>();
        engines.forEach(engine -> collect(engine, leaves));
        leaves.forEach(node -> overloads
                .computeIfAbsent(plainName(node), name -> new HashSet<>())
                .add(parameters(node)));
        Set<DiscoveredTest> found = new LinkedHashSet<>();
        for (TestIdentifier node : leaves) {
            if (!byNode.containsKey(node.getUniqueId())) {
                DiscoveredTest test = testOf(node);
                test.addNode(rootOf(node), groupOf(node));
                test.dynamic |= node.isContainer();
            }
            found.add(Objects.requireNonNull(byNode.get(node.getUniqueId())));
        }
        return found;
    }

    private void collect(TestDescriptor descriptor, List<TestIdentifier> leaves) {
        TestIdentifier node = TestIdentifier.from(descriptor);
        nodes.put(node.getUniqueId(), node);
        descriptors.put(node.getUniqueId(), descriptor);
        boolean filledLater = descriptor.getChildren().isEmpty() && descriptor.mayRegisterTests();
        if (!descriptor.isRoot() && (isTest(node) || filledLater)) {
            leaves.add(node);
        } else {
            descriptor.getChildren().forEach(child -> collect(child, leaves));
        }
    }

    /** For a node that is registered as its parent runs, and is in no test. Returns its test if that is a new one. */
    synchronized @Nullable DiscoveredTest register(TestIdentifier node) {
        nodes.put(node.getUniqueId(), node);
        if (!isTest(node) || byNode.containsKey(node.getUniqueId())) {
            return null;
        }
        DiscoveredTest test = testOf(node);
        test.group = groupOf(node).isEmpty() ? topClassOf(node) : groupOf(node);
        test.dynamic = true;
        return test.roots.add(rootOf(node)) ? test : null;
    }

    /** Nothing for a container of tests. A class that has no tests until it runs stands in for them. */
    synchronized @Nullable DiscoveredTest at(String uniqueId) {
        return byNode.get(uniqueId);
    }

    /** In the tree as it is now, which is without the tests that have been taken out. */
    synchronized List<String> namesBelow(String uniqueId) {
        DiscoveredTest test = byNode.get(uniqueId);
        TestDescriptor descriptor = descriptors.get(uniqueId);
        if (test != null || descriptor == null) {
            return test == null ? Collections.emptyList() : Collections.singletonList(test.name);
        }
        return descriptor.getChildren().stream()
                .flatMap(child -> namesBelow(child.getUniqueId().toString()).stream())
                .collect(Collectors.toList());
    }

    synchronized int childrenOf(String uniqueId) {
        TestDescriptor descriptor = descriptors.get(uniqueId);
        return descriptor == null ? 0 : descriptor.getChildren().size();
    }

    /** Whether the nodes below it, if any, are its invocations. */
    static boolean isTest(TestIdentifier node) {
        return node.isTest() || sourceOf(node) instanceof MethodSource;
    }

    private DiscoveredTest testOf(TestIdentifier node) {
        String name = plainName(node);
        Set<String> variants = overloads.get(name);
        if (variants != null && variants.size() > 1) {
            name += "(" + parameters(node) + ")";
        } else if (!isMethod(node) && isTest(node)) {
            for (int namesake = 2; byName.containsKey(name); namesake++) {
                name = plainName(node) + " (" + namesake + ")";
            }
        }
        String className = isMethod(node) ? className(node) : topClassOf(node);
        DiscoveredTest test = byName.computeIfAbsent(
                name,
                key -> DiscoveredTest.of(
                        key, className, TestClasses.declaring(className, methodName(node)), methodName(node)));
        test.displayName = engineOf(node).equals(JUPITER) ? chosenName(node, test) : "";
        byNode.put(node.getUniqueId(), test);
        return test;
    }

    /** Empty if Jupiter has named both the method and its class as it does by default. */
    private String chosenName(TestIdentifier node, DiscoveredTest test) {
        String owner = node.getParentId()
                .map(nodes::get)
                .map(TestIdentifier::getDisplayName)
                .orElse("");
        boolean plainMethod = node.getDisplayName().startsWith(test.methodName + "(");
        return plainMethod && test.className.endsWith(owner)
                ? ""
                : owner + " > " + (plainMethod ? test.methodName : node.getDisplayName());
    }

    /** Whether its class and method tell it apart. ArchUnit, for one, runs a library's rule in several classes. */
    private boolean isMethod(TestIdentifier node) {
        String engine = engineOf(node);
        return engine.equals(VINTAGE)
                || engine.equals(JUPITER)
                || (sourceOf(node) instanceof MethodSource
                        && classesAround(node).equals(Collections.singletonList(className(node))));
    }

    private String plainName(TestIdentifier node) {
        return (isMethod(node) ? runningClass(node) : topClassOf(node)) + "#" + methodName(node);
    }

    private String methodName(TestIdentifier node) {
        TestSource source = sourceOf(node);
        if (!isTest(node) && source instanceof ClassSource) {
            return DiscoveredTest.WHOLE_CLASS;
        } else if (!isMethod(node)) {
            List<String> path = new ArrayList<>();
            for (TestIdentifier each : pathTo(node)) {
                boolean isRoot = path.isEmpty()
                        && each.isContainer()
                        && sourceOf(each) instanceof ClassSource
                        && className(each).equals(rootOf(node));
                if (!isRoot && !isEngine(each)) {
                    path.add(each.getDisplayName().replaceAll("\\s+", " "));
                }
            }
            return String.join(" > ", path);
        }
        return ownMethodName(node);
    }

    private static String ownMethodName(TestIdentifier node) {
        TestSource source = sourceOf(node);
        if (source instanceof MethodSource) {
            return ((MethodSource) source).getMethodName();
        }
        boolean wholeClass = node.getLegacyReportingName().equals(className(node));
        return TestClasses.methodOf(wholeClass ? null : node.getLegacyReportingName());
    }

    private static String parameters(TestIdentifier node) {
        TestSource source = sourceOf(node);
        String types = source instanceof MethodSource ? ((MethodSource) source).getMethodParameterTypes() : null;
        return types == null ? "" : types.replace(" ", "");
    }

    /** Other engines than Jupiter and the vintage one may share anything within a class or a suite. */
    private String groupOf(TestIdentifier node) {
        String outerEngine = UniqueId.parse(node.getUniqueId()).getEngineId().orElse("");
        if (outerEngine.equals(JUPITER) ? methodsAreOrdered : !outerEngine.equals(VINTAGE)) {
            return topClassOf(node);
        }
        for (TestIdentifier each : pathTo(node)) {
            TestSource source = sourceOf(each);
            DiscoveredTest standIn = byNode.get(each.getUniqueId());
            if (source instanceof ClassSource
                    && each.isContainer()
                    && (standIn != null || TestClasses.declaresOrder(((ClassSource) source).getJavaClass()))) {
                return runningClass(each);
            }
        }
        return "";
    }

    /** The class to select for it, or none for what an engine finds by itself. */
    private String rootOf(TestIdentifier node) {
        List<TestIdentifier> path = pathTo(node);
        return path.size() > 1 && sourceOf(path.get(1)) instanceof ClassSource ? className(path.get(1)) : "";
    }

    private String topClassOf(TestIdentifier node) {
        return rootOf(node).isEmpty() ? engineOf(node) : rootOf(node);
    }

    /** Within its own engine, so without a suite's. */
    private List<String> classesAround(TestIdentifier node) {
        List<String> classes = new ArrayList<>();
        for (TestIdentifier each : pathTo(node)) {
            if (isEngine(each)) {
                classes.clear();
            } else if (sourceOf(each) instanceof ClassSource) {
                classes.add(className(each));
            }
        }
        return classes;
    }

    private List<TestIdentifier> pathTo(TestIdentifier node) {
        List<TestIdentifier> path = new ArrayList<>();
        for (TestIdentifier each = node;
                each != null;
                each = nodes.get(each.getParentId().orElse(""))) {
            path.add(0, each);
        }
        return path;
    }

    private static boolean isEngine(TestIdentifier node) {
        List<UniqueId.Segment> segments = UniqueId.parse(node.getUniqueId()).getSegments();
        return segments.get(segments.size() - 1).getType().equals("engine");
    }

    /** The innermost one, as a suite runs further engines. */
    private static String engineOf(TestIdentifier node) {
        String id = node.getUniqueId();
        int start = id.lastIndexOf("[engine:") + "[engine:".length();
        return id.substring(start, id.indexOf(']', start));
    }

    private static @Nullable TestSource sourceOf(TestIdentifier node) {
        return node.getSource().orElse(null);
    }

    private static String className(TestIdentifier node) {
        TestSource source = sourceOf(node);
        if (source instanceof MethodSource) {
            return ((MethodSource) source).getClassName();
        }
        return source instanceof ClassSource ? ((ClassSource) source).getClassName() : engineOf(node);
    }

    /** An inherited nested class runs once in each subclass of its outer class, and is named after that subclass. */
    private static String runningClass(TestIdentifier node) {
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

    /** Whether that is the name of a test method, with or without overloads beside it. */
    static boolean isNamed(TestIdentifier node, String name) {
        String plain = runningClass(node) + "#" + ownMethodName(node);
        return name.equals(plain) || name.equals(plain + "(" + parameters(node) + ")");
    }
}
