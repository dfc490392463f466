package dev.barbell.core.project;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A project that its own build has just compiled.
 *
 * @param unseen what the build does and Barbell does not, in sentences
 */
public record Project(List<ProjectModule> modules, List<String> unseen) {
    public List<Path> sourceFolders() {
        return modules.stream()
                .flatMap(module -> Stream.concat(module.mainFolders().stream(), module.testFolders().stream()))
                .distinct()
                .toList();
    }
}
