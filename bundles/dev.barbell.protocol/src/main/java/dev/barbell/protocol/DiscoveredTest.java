package dev.barbell.protocol;

import java.util.LinkedHashSet;
import java.util.Set;

/** A test method, with all the places where the framework's tree has it. */
public final class DiscoveredTest implements Message {
    /** The method's name in a stand-in for a whole class, whose tests are known only as it runs or which is ignored. */
    public static final String WHOLE_CLASS = "*";

    public String name = "";
    public String className = "";
    public String declaringClass = "";
    public String methodName = "";

    /** Empty unless the user has given it or its class one. */
    public String displayName = "";
    /** The classes whose discovery finds it: its own, or a suite. */
    public Set<String> roots = new LinkedHashSet<>();
    /** The class that it can only run with, or empty. */
    public String group = "";
    /** Its nodes in the tree, or 0 if unknown. A JUnit 4 test has one for each set of parameters. */
    public int nodes;
    /** Whether one of its nodes makes invocations as it runs. */
    public boolean dynamic;

    public static DiscoveredTest of(String name, String className, String declaringClass, String methodName) {
        DiscoveredTest test = new DiscoveredTest();
        test.name = name;
        test.className = className;
        test.declaringClass = declaringClass;
        test.methodName = methodName;
        return test;
    }

    public void addNode(String root, String groupedBy) {
        roots.add(root);
        group = group.isEmpty() ? groupedBy : group;
        nodes++;
    }
}
