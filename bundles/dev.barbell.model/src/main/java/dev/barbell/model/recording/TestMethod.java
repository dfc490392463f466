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
        String module,
        String name,
        String declaringClass,
        String methodName,
        @Nullable String group,
        int position) {
    /** The position of a program that was run by hand. */
    public static final int PROGRAM = -1;

    public TestMethod {
        Objects.requireNonNull(module, "module");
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

    /** Another test of its module and group. */
    public TestMethod named(String other) {
        return new TestMethod(module, other, declaringClass, methodName, group, position);
    }

    /** Identifies the test among all modules. */
    public String key() {
        return module + ":" + name;
    }

    public static String nameIn(String key) {
        return key.substring(key.indexOf(':') + 1);
    }

    static String moduleIn(String key) {
        return key.substring(0, key.indexOf(':'));
    }

    /** The class that it runs in. */
    public String className() {
        int method = name.indexOf('#');
        return method < 0 ? declaringClass : name.substring(0, method);
    }

    /** The same for tests that can only run together. */
    public String turn() {
        return module + ":" + Objects.requireNonNullElse(group, name);
    }

    /** Whether JUnit, asked for both at once, runs this one after the other within one set-up of their class. */
    public boolean follows(TestMethod other) {
        return position > other.position
                && module.equals(other.module)
                && className().equals(other.className());
    }
}
