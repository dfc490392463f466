package dev.barbell.agent;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A test method, with all the places where the framework's tree has it. */
public final class FoundTest {
    /** The method's name in a stand-in for a whole class, whose tests are known only as it runs or which is ignored. */
    public static final String WHOLE_CLASS = "*";

    public final String name;
    public final String className;
    public final String declaringClass;
    public final String methodName;

    /** The classes whose discovery finds it: its own, or a suite. */
    public final Set<String> roots = new LinkedHashSet<>();

    /** The class that it can only run with, or empty. */
    public String group = "";

    /**
     * How many nodes of the tree it has, or 0 if that is unknown. A JUnit 4 test has one for each set of parameters.
     */
    public int nodes;

    /** Whether one of its nodes makes invocations as it runs. */
    public boolean dynamic;

    public FoundTest(String name, String className, String declaringClass, String methodName) {
        this.name = name;
        this.className = className;
        this.declaringClass = declaringClass;
        this.methodName = methodName;
    }

    public void addNode(String root, String groupedBy) {
        roots.add(root);
        group = group.isEmpty() ? groupedBy : group;
        nodes++;
    }

    /** The method's name within a JUnit 4 name, which may go on with parameters. */
    public static String methodOf(@Nullable String reportedName) {
        return reportedName == null ? WHOLE_CLASS : reportedName.replaceFirst("(?s)(?<=.)\\s*[\\[(].*", "");
    }
}
