package dev.barbell.core.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Moves a test JVM from the class path to the module path, for a workspace project that is a module. */
public final class ModularTests {
    private ModularTests() {}

    /** The tests become part of the module that they test. */
    public static TestJvm patchedInto(TestJvm jvm, List<Path> modulePath, String module, List<Path> testClasses)
            throws IOException {
        TestJvm.Modules modules =
                new TestJvm.Modules(modulePath, Map.of(module, testClasses), opens(module, testClasses));
        List<Path> classPath = new ArrayList<>(jvm.classPath());
        classPath.removeAll(modulePath);
        classPath.removeAll(testClasses);
        return jvm.on(classPath, modules);
    }

    private static List<String> opens(String module, List<Path> testClasses) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("--add-modules=ALL-MODULE-PATH", "--add-reads=" + module + "=ALL-UNNAMED"));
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
}
