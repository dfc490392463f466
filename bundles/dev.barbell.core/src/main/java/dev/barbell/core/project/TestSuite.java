package dev.barbell.core.project;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A module's tests, and how its build runs them.
 *
 * @param classes the folders of the compiled tests
 * @param reruns how often a failed test is tried again
 * @param forks how many JVMs may record at once
 * @param reuseForks false for a new JVM for each class
 */
public record TestSuite(
        List<Path> classes, TestSelection selection, TestJvm jvm, int reruns, int forks, boolean reuseForks) {
    /** With only those of its tests that these patterns let through as well. */
    public TestSuite narrowed(List<String> includes, List<String> excludes) {
        return new TestSuite(classes, selection.narrowed(includes, excludes), jvm, reruns, forks, reuseForks);
    }

    public TestSuite on(TestJvm other) {
        return new TestSuite(classes, selection, other, reruns, forks, reuseForks);
    }

    TestSuite withPaths(UnaryOperator<List<Path>> change) {
        TestJvm other = new TestJvm(
                jvm.javaHome(),
                jvm.arguments(),
                change.apply(jvm.classPath()),
                jvm.modules(),
                jvm.workingFolder(),
                jvm.properties(),
                jvm.environment(),
                jvm.junitParameters());
        return new TestSuite(change.apply(classes), selection, other, reruns, forks, reuseForks);
    }
}
