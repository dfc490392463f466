package dev.barbell.cli.project;

import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestSuite;
import dev.barbell.core.project.WorkspaceImport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a project's modules as Eclipse projects, for a workbench that has no Maven support of its own. */
public final class WorkspaceImports {
    private WorkspaceImports() {}

    public static WorkspaceImport of(Project project) {
        // Integration tests are a second module in the same folder, whose project has their sources already.
        Set<Path> folders = new HashSet<>();
        return new WorkspaceImport(project.modules().stream()
                .filter(module -> folders.add(module.folder()))
                .map(module -> entry(module, project))
                .toList());
    }

    private static WorkspaceImport.Entry entry(ProjectModule module, Project project) {
        TestSuite tests = module.tests();
        List<Path> path = new ArrayList<>(module.main().classPath());
        if (tests != null) {
            path.addAll(tests.jvm().bothPaths());
        }
        List<String> required = project.modules().stream()
                .filter(other -> !other.equals(module)
                        && !Collections.disjoint(other.main().classes(), path))
                .map(ProjectModule::name)
                .toList();
        return new WorkspaceImport.Entry(
                module.name(),
                module.folder().toString(),
                module.main().files().stream()
                        .findFirst()
                        .map(file -> file.charset().name())
                        .orElse("UTF-8"),
                module.main().compiler().language().compliance(),
                withResources(module.mainFolders()),
                withResources(module.testFolders()),
                names(module.generatedFolders().stream().filter(Files::isDirectory)),
                required,
                names(path.stream().filter(Files::isRegularFile)),
                launch(tests));
    }

    private static List<String> withResources(List<Path> folders) {
        return names(folders.stream()
                .flatMap(folder -> Stream.of(folder, folder.resolveSibling("resources")))
                .filter(Files::isDirectory));
    }

    private static List<String> names(Stream<Path> paths) {
        return paths.map(Path::toString).distinct().toList();
    }

    private static WorkspaceImport.Launch launch(@Nullable TestSuite tests) {
        if (tests == null) {
            return WorkspaceImport.Launch.USUAL;
        }
        List<String> arguments = new ArrayList<>(tests.jvm().arguments());
        tests.jvm().properties().forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        return new WorkspaceImport.Launch(
                arguments,
                tests.jvm().environment(),
                tests.selection().includes(),
                tests.selection().excludes(),
                tests.selection().tags().included(),
                tests.selection().tags().excluded());
    }
}
