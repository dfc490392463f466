package dev.barbell.core.project;

import dev.barbell.model.recording.ModuleNames;
import dev.barbell.source.compiler.SourceSet;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project that its own build has just compiled.
 *
 * @param suites how its tests are run. With a {@code build} these are known only once it has been seen to run them
 * @param unseen what the build can do and was not asked to, in sentences
 * @param build absent where options or a workbench's launch say how to run the tests
 */
public record Project(
        List<ProjectModule> modules,
        List<TestSuite> suites,
        List<String> unseen,
        @Nullable Build build) implements Closeable {

    public List<SourceSet> mainCode() {
        return modules.stream().map(ProjectModule::main).toList();
    }

    public List<Path> sourceFolders() {
        return modules.stream()
                .flatMap(module -> Stream.concat(module.mainFolders().stream(), module.testFolders().stream()))
                .distinct()
                .toList();
    }

    public List<Path> testClasses() {
        return modules.stream()
                .flatMap(module -> module.testClasses().stream())
                .distinct()
                .toList();
    }

    /** Whether Barbell can compile an edit to the file by itself. */
    public boolean isJavaSource(Path file) {
        return file.toString().endsWith(".java")
                && !file.endsWith("module-info.java")
                && sourceFolders().stream().anyMatch(file::startsWith);
    }

    /** Whether the file is in a folder of sources or resources, where even what a test writes is an input. */
    public boolean isInSourceOrResourceFolder(Path file) {
        return Stream.concat(
                        sourceFolders().stream(), modules.stream().flatMap(module -> module.resourceFolders().stream()))
                .anyMatch(file::startsWith);
    }

    /** The first of the module's suites. */
    public Optional<TestSuite> suiteOf(ProjectModule module) {
        return suites.stream()
                .filter(suite -> suite.module().equals(module.name()))
                .findFirst();
    }

    public ModuleNames names() {
        return new ModuleNames(
                modules.stream().map(ProjectModule::name).collect(Collectors.toSet()),
                suites.stream().map(TestSuite::id).collect(Collectors.toSet()));
    }

    public Project withSuites(List<TestSuite> observed) {
        return new Project(modules, observed, unseen, build);
    }

    @Override
    public void close() throws IOException {
        if (build != null) {
            build.close();
        }
    }
}
