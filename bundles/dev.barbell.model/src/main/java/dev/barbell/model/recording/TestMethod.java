package dev.barbell.model.recording;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A test as JUnit discovers it.
 *
 * @param name {@code package.Class#method}, unique within the module
 * @param declaringClass where the method's source is, which for an inherited test is not the class in the name
 * @param group the class that declares its own order and so runs whole, if the test is in one
 * @param position its place among the module's tests as discovered, or {@link #PROGRAM}
 */
public record TestMethod(
        SuiteId suite,
        String name,
        String declaringClass,
        String methodName,
        @Nullable String group,
        int position) {
    /** The position of a program that was run by hand. */
    public static final int PROGRAM = -1;

    public TestMethod {
        Objects.requireNonNull(suite, "suite");
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(declaringClass, "declaringClass");
        Objects.requireNonNull(methodName, "methodName");
    }

    public boolean isProgram() {
        return position == PROGRAM;
    }

    /** Whether it stands for a class whose tests are known only as it runs, or which is ignored whole. */
    public boolean isStandIn() {
        return methodName.equals("*");
    }

    /** The name of the stand-in for a class. */
    public static String standInFor(String className) {
        return className + "#*";
    }

    /** The class in a test's name. */
    public static String classIn(String name) {
        int method = name.indexOf('#');
        return method < 0 ? name : name.substring(0, method);
    }

    public TestKey key() {
        return new TestKey(suite, name);
    }

    /** The class that it runs in. */
    public String className() {
        return name.contains("#") ? classIn(name) : declaringClass;
    }

    /** The same for tests that can only run together. */
    public TestKey groupKey() {
        return new TestKey(suite, Objects.requireNonNullElse(group, name));
    }

    /** Whether JUnit, asked for both at once, runs this one after the other within one set-up of their class. */
    public boolean follows(TestMethod other) {
        return position > other.position
                && suite.equals(other.suite)
                && className().equals(other.className());
    }
}
