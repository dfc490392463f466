package dev.barbell.core.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Moves a test JVM from the class path to the module path, in the two ways that Surefire has. */
public final class ModularTests {
    private ModularTests() {}

    /** The tests become part of the module that they test. */
    public static TestJvm patchedInto(TestJvm jvm, List<Path> modulePath, String module, List<Path> testClasses)
            throws IOException {
        List<String> arguments = opens(module, testClasses);
        return on(jvm, new TestJvm.Modules(modulePath, Map.of(module, testClasses), arguments), testClasses);
    }

    /** The tests have a module of their own that requires JUnit's API, so all of JUnit must be modules. */
    public static TestJvm ofOwnModule(TestJvm jvm, List<Path> modulePath, String module, List<Path> testClasses)
            throws IOException {
        List<Path> path = Stream.concat(
                        modulePath.stream(),
                        jvm.classPath().stream()
                                .filter(entry -> String.valueOf(entry.getFileName())
                                        .matches("(junit-(platform|jupiter)|opentest4j|apiguardian).*\\.jar")))
                .distinct()
                .toList();
        List<String> arguments = opens(module, testClasses);
        return on(jvm, new TestJvm.Modules(path, Map.of(), arguments), testClasses);
    }

    private static List<String> opens(String module, List<Path> testClasses) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--add-modules=ALL-MODULE-PATH"));
        for (Path folder : testClasses.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(file -> file.toString().endsWith(".class"))
                        .map(file -> folder.relativize(file.resolveSibling("")).toString())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .forEach(name -> arguments.add("--add-opens=" + module + "/"
                                + name.replace(File.separatorChar, '.') + "=ALL-UNNAMED"));
            }
        }
        return arguments;
    }

    private static TestJvm on(TestJvm jvm, TestJvm.Modules modules, List<Path> testClasses) {
        List<Path> classPath = new ArrayList<>(jvm.classPath());
        classPath.removeAll(modules.path());
        classPath.removeAll(testClasses);
        return new TestJvm(
                jvm.javaHome(),
                jvm.arguments(),
                classPath,
                modules,
                jvm.workingFolder(),
                jvm.properties(),
                jvm.environment(),
                jvm.junitParameters());
    }
}
