package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.source.compiler.CompileError;
import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.JdkTool;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project of one module that the options describe. All of it runs on the class path. */
record PlainLoader(Path root, PlainLayout layout) implements ProjectLoader {
    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        List<Path> sources = PlainLayout.folders(root, layout.sources);
        List<Path> testSources = PlainLayout.folders(root, layout.testSources);
        List<Path> libraries = layout.libraries(root);
        if (SourceFiles.in(testSources).isEmpty()) {
            throw new InputException("No JUnit tests found in " + String.join(", ", layout.testSources)
                    + ". Name another folder with --test-source.");
        }
        JUnitJars junit = new JUnitJars(libraries);
        if (junit.frameworks().isEmpty()) {
            throw new InputException("There is no JUnit on the class path. Name its jars with --class-path.");
        }
        Javac javac = javac();
        progress.stage("Compiling", Progress.UNKNOWN);
        Path classes = classes(layout.classes, javac, sources, libraries, scratch);
        Path testClasses = classes(layout.testClasses, javac, testSources, join(List.of(classes), libraries), scratch);

        List<Path> classPath =
                join(List.of(testClasses, classes), junit.completed(JUnitJars.Repository.ofUser(root, scratch)));
        TestJvm jvm = TestJvm.plain(
                javac.language().jdkHome(),
                join(List.of("-ea"), layout.jvmArguments),
                // Resources may sit beside the sources.
                join(classPath, join(testSources, sources)),
                root,
                Map.of());
        TestFilter selection = new TestFilter(layout.includes, layout.excludes, TestFilter.Choice.ALL);
        SourceSet main =
                new SourceSet("main", SourceFiles.inputs(sources, layout.encoding), List.of(classes), libraries, javac);
        return new Project(
                List.of(new ProjectModule(
                        root,
                        main,
                        sources,
                        testSources,
                        List.of(),
                        libraries.stream().filter(Files::isDirectory).toList(),
                        null,
                        List.of(testClasses),
                        classPath)),
                List.of(TestSuite.declared(main.module(), List.of(testClasses), selection, jvm)),
                List.of(),
                null);
    }

    private Javac javac() throws IOException {
        Path home = PlainLayout.existing(root, layout.javaHome);
        int ofJdk = levelOf(home);
        int level = layout.release == null ? ofJdk : layout.release;
        List<String> options = level == ofJdk ? List.of("-g") : List.of("-g", "--release", Integer.toString(level));
        return new Javac(new Language(level, false, home), options, null, List.of());
    }

    private static int levelOf(Path jdk) throws IOException {
        if (Files.isDirectory(jdk.resolve("jre"))) {
            // Only Java 8 has that folder, and not every build of it has the file below.
            return 8;
        }
        String version = JdkTool.version(jdk)
                .orElseThrow(() -> new InputException(
                        jdk + " is not a JDK: it has no file 'release'. Name one with --java-home."));
        return Language.parseLevel(version.replace("\"", ""));
    }

    private Path classes(@Nullable String given, Javac javac, List<Path> folders, List<Path> classPath, Path scratch)
            throws IOException, InterruptedException {
        if (given != null) {
            return PlainLayout.existing(root, given);
        }
        Path output = Files.createTempDirectory(scratch, "classes");
        List<Path> files = new ArrayList<>(SourceFiles.in(folders));
        files.removeIf(file -> file.endsWith("module-info.java"));
        List<String> options = List.of("-encoding", layout.encoding.name());
        List<CompileError> errors = files.isEmpty() ? List.of() : javac.run(options, classPath, files, output, scratch);
        if (!errors.isEmpty()) {
            CompileError first = errors.get(0);
            throw InputException.doesNotCompile(
                    first.file().isEmpty()
                            ? first.message()
                            : SourceFiles.relative(root, Path.of(first.file())) + ":" + first.line() + ": "
                                    + first.message());
        }
        return output;
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
