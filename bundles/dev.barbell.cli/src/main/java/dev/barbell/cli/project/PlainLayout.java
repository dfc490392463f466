package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The layout of a project that has no build that Barbell can ask. Paths are relative to the project. */
final class PlainLayout {
    @Option(names = "--source", paramLabel = "DIR", required = true, description = "A folder of main sources.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--test-source", paramLabel = "DIR", required = true, description = "A folder of test sources.")
    List<String> testSources = new ArrayList<>();

    @Option(
            names = {"--class-path", "--classpath"},
            paramLabel = "PATH",
            description = "Libraries, JUnit among them, and resource folders. lib/* means all jars in lib.")
    List<String> classPath = new ArrayList<>();

    @Option(
            names = "--classes",
            paramLabel = "DIR",
            description = "The compiled main code (default: Barbell compiles it).")
    @Nullable
    String classes;

    @Option(
            names = "--test-classes",
            paramLabel = "DIR",
            description = "The compiled tests (default: Barbell compiles them).")
    @Nullable
    String testClasses;

    @Option(
            names = "--java-home",
            paramLabel = "DIR",
            description = "The JDK that compiles and runs (default: Barbell's).")
    String javaHome = System.getProperty("java.home");

    @Option(names = "--release", paramLabel = "N", description = "The Java level (default: the JDK's).")
    @Nullable
    Integer release;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The sources' encoding (default: UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "An argument for the test JVM, as in --jvm-arg=-Xmx2g.")
    List<String> jvmArguments = new ArrayList<>();

    @Option(names = "--include", paramLabel = "PATTERN", description = "Test classes to run, as Surefire's includes.")
    List<String> includes = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "PATTERN", description = "Tests to leave out, as Surefire's excludes.")
    List<String> excludes = new ArrayList<>();

    void check(Path root) throws IOException {
        folders(root, sources);
        folders(root, testSources);
        libraries(root);
    }

    static List<Path> folders(Path root, List<String> names) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (String name : names) {
            folders.add(existing(root, name));
        }
        return folders;
    }

    /** Takes Windows' separators on any system, so that one script serves a whole team. */
    static Path existing(Path root, String name) throws IOException {
        Path path = root.resolve(name.replace('\\', '/'));
        if (!Files.exists(path)) {
            throw new InputException(
                    path + " does not exist. Give paths relative to the project's folder, or absolute.");
        }
        return path.toRealPath();
    }

    List<Path> libraries(Path root) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : String.join(";", classPath).split("[;" + File.pathSeparator + "]", -1)) {
            if (entry.endsWith("*")) {
                try (Stream<Path> files = Files.list(existing(root, entry.substring(0, entry.length() - 1)))) {
                    files.filter(file -> file.toString().matches("(?i).*\\.jar"))
                            .sorted()
                            .forEach(entries::add);
                }
            } else if (!entry.isBlank()) {
                entries.add(existing(root, entry.strip()));
            }
        }
        return entries;
    }
}
