package dev.barbell.core.project;

import dev.barbell.model.recording.SuiteId;
import dev.barbell.protocol.Framework;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Tests that run in one kind of JVM.
 *
 * @param classes the folders of the compiled tests
 * @param reruns how often a failed test is tried again
 * @param reuseForks false for a new JVM for each class
 */
public record TestSuite(
        SuiteId id,
        String module,
        List<Path> classes,
        TestFilter selection,
        TestJvm jvm,
        Set<Framework> frameworks,
        int reruns,
        boolean reuseForks) {

    /** A module's only suite, on the frameworks that its class path has. */
    public static TestSuite declared(String module, List<Path> classes, TestFilter selection, TestJvm jvm)
            throws IOException {
        return new TestSuite(
                new SuiteId(module),
                module,
                classes,
                selection,
                jvm,
                new JUnitJars(jvm.bothPaths()).frameworks(),
                0,
                true);
    }

    public TestSuite selecting(TestFilter other) {
        return new TestSuite(id, module, classes, other, jvm, frameworks, reruns, reuseForks);
    }

    public TestSuite on(TestJvm other) {
        return new TestSuite(id, module, classes, selection, other, frameworks, reruns, reuseForks);
    }
}
