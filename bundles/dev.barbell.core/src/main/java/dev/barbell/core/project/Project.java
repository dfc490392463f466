package dev.barbell.core.project;

import dev.barbell.source.SourceSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A project that its own build has just compiled.
 *
 * @param unseen what the build does and Barbell does not, in sentences
 */
public record Project(List<ProjectModule> modules, List<String> unseen) {
    public List<SourceSet> mainCode() {
        return modules.stream().map(ProjectModule::main).toList();
    }

    public List<Path> sourceFolders() {
        return modules.stream()
                .flatMap(module -> Stream.concat(module.mainFolders().stream(), module.testFolders().stream()))
                .distinct()
                .toList();
    }

    /** With each value in place of its key, a folder of classes, wherever that is used. */
    public Project withClassesIn(Map<Path, Path> copies) {
        UnaryOperator<List<Path>> change = path ->
                path.stream().map(entry -> copies.getOrDefault(entry, entry)).toList();
        return new Project(
                modules.stream().map(module -> module.withPaths(change)).toList(), unseen);
    }
}
