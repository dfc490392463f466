package dev.barbell.core.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JVM that runs a module's tests.
 *
 * @param classPath with all of JUnit that the runner needs
 * @param properties set once the JVM has started, as Surefire does
 * @param environment added to Barbell's own
 * @param unsetVariables those of Barbell's own that it does not get
 * @param junitParameters the JUnit Platform's configuration parameters
 */
public record TestJvm(
        Path javaHome,
        List<String> arguments,
        List<Path> classPath,
        Modules modules,
        Path workingFolder,
        Map<String, String> properties,
        Map<String, String> environment,
        List<String> unsetVariables,
        Map<String, String> junitParameters) {
    /**
     * The module path, which is empty for most projects.
     *
     * @param patches further class folders by module name, such as the tests of that module
     */
    public record Modules(List<Path> path, Map<String, List<Path>> patches, List<String> arguments) {
        public static final Modules NONE = new Modules(List.of(), Map.of(), List.of());
    }

    /** One with nothing but a class path. */
    public static TestJvm plain(
            Path javaHome,
            List<String> arguments,
            List<Path> classPath,
            Path workingFolder,
            Map<String, String> environment) {
        return new TestJvm(
                javaHome,
                arguments,
                classPath,
                Modules.NONE,
                workingFolder,
                Map.of(),
                environment,
                List.of(),
                Map.of());
    }

    public TestJvm on(List<Path> otherClassPath, Modules otherModules) {
        return new TestJvm(
                javaHome,
                arguments,
                otherClassPath,
                otherModules,
                workingFolder,
                properties,
                environment,
                unsetVariables,
                junitParameters);
    }

    /** The class path, then the module path. */
    public List<Path> bothPaths() {
        return Stream.concat(classPath.stream(), modules.path().stream()).toList();
    }
}
