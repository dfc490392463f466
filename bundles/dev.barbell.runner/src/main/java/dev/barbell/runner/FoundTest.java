package dev.barbell.runner;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A test method, with all the places where JUnit's tree has it. */
final class FoundTest {
    final String name;
    final String className;
    final String methodName;

    /** The classes whose discovery finds it: its own, or a suite. */
    final Set<String> roots = new LinkedHashSet<>();

    /** The class that declares the order around it, or empty. */
    String group = "";

    /** How many nodes of the tree it has. A JUnit 4 parameterized test has one for each set of parameters. */
    int nodes;

    /** Whether one of its nodes makes invocations as it runs. */
    boolean dynamic;

    FoundTest(String name, String className, String methodName) {
        this.name = name;
        this.className = className;
        this.methodName = methodName;
    }

    void addNode(String root, String orderedBy) {
        roots.add(root);
        group = group.isEmpty() ? orderedBy : group;
        nodes++;
    }

    /** The method's name within a JUnit 4 name, which may go on with parameters. A whole ignored class is "*". */
    static String methodOf(@Nullable String reportedName) {
        return reportedName == null ? "*" : reportedName.replaceFirst("(?s)(?<=.)\\s*[\\[(].*", "");
    }
}
