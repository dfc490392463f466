package dev.barbell.cli.ide;

import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.core.project.TestSuite;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Describes a project's modules as Eclipse projects, for a workbench that has no Maven support of its own. */
public final class WorkspaceImports {
    private WorkspaceImports() {}

    public static WorkspaceImport of(Project project, boolean recordAtOnce) throws IOException {
        List<WorkspaceImport.Entry> entries = new ArrayList<>();
        for (ProjectModule module : project.modules()) {
            entries.add(entry(module, project));
        }
        return new WorkspaceImport(entries, recordAtOnce);
    }

    private static WorkspaceImport.Processors processors(SourceSet main) throws IOException {
        if (!(main.compiler() instanceof Javac javac)) {
            return WorkspaceImport.Processors.NONE;
        }
        List<Path> jars = javac.processorPath(main.classPath()).stream()
                .filter(jar -> Files.isRegularFile(jar) && !WorkspaceImport.isLombok(jar.toString()))
                .toList();
        Map<String, String> options = new TreeMap<>();
        javac.options().stream()
                .filter(option -> option.startsWith("-A"))
                .map(option -> option.substring(2).split("=", 2))
                .forEach(parts -> options.put(parts[0], parts.length > 1 ? parts[1] : ""));
        return javac.mayProcess(jars)
                ? new WorkspaceImport.Processors(names(jars.stream()), options)
                : WorkspaceImport.Processors.NONE;
    }

    /** Maven's and Gradle's folders for what annotation processors write. */
    private static boolean holdsProcessorOutput(Path folder) {
        return folder.endsWith("generated-sources/annotations")
                || folder.toString().contains("annotationProcessor");
    }

    private static WorkspaceImport.Entry entry(ProjectModule module, Project project) throws IOException {
        WorkspaceImport.Processors processors = processors(module.main());
        TestSuite tests = project.suiteOf(module).orElse(null);
        List<Path> path = new ArrayList<>(module.main().classPath());
        path.addAll(module.testClassPath());
        if (tests != null) {
            // The build adds the launcher and the engines that the project lacks.
            tests.jvm().bothPaths().stream()
                    .filter(jar -> String.valueOf(jar.getFileName()).startsWith("junit-") && !hasNamesake(path, jar))
                    .toList()
                    .forEach(path::add);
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
                module.main().compiler() instanceof Javac javac
                        && javac.options().contains("-parameters"),
                withResources(module.mainFolders()),
                withResources(module.testFolders()),
                names(module.generatedFolders().stream()
                        .filter(folder -> Files.isDirectory(folder)
                                && (processors.jars().isEmpty() || !holdsProcessorOutput(folder)))),
                required,
                names(path.stream().filter(Files::isRegularFile)),
                processors,
                tests == null ? TestLaunchSettings.USUAL : TestLaunchSettings.of(tests.jvm(), tests.selection()));
    }

    private static boolean hasNamesake(List<Path> path, Path jar) {
        Function<Path, String> artifact =
                entry -> String.valueOf(entry.getFileName()).replaceFirst("-\\d.*", "");
        return path.stream().map(artifact).anyMatch(artifact.apply(jar)::equals);
    }

    private static List<String> withResources(List<Path> folders) {
        return names(folders.stream()
                .flatMap(folder -> Stream.of(folder, folder.resolveSibling("resources")))
                .filter(Files::isDirectory));
    }

    private static List<String> names(Stream<Path> paths) {
        return paths.map(Path::toString).distinct().toList();
    }
}
