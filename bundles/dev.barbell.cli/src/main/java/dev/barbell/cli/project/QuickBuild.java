package dev.barbell.cli.project;

import dev.barbell.core.change.Watched;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.model.text.Figures;
import dev.barbell.source.rebuild.Rebuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stands in for Maven when only Java files have changed since it last built. The classes go to copies of its folders,
 * which lie beside those so that paths relative to them still hold.
 */
record QuickBuild(Maven maven, Path scratch, Progress progress) {
    /** Nothing if Maven has to build. */
    Optional<Project> load() throws IOException, InterruptedException {
        Optional<LastBuild> last = LastBuild.read(maven);
        if (last.isEmpty()) {
            return Optional.empty();
        }
        BuildDescription build = last.get().build();
        BuildLayout layout = BuildLayout.of(build, maven, scratch);
        Project built = layout.toProject();
        Set<Path> edited = editedSince(last.get(), built);
        if (edited.isEmpty()) {
            return Optional.of(built);
        }
        boolean plain = build.modules.stream().allMatch(module -> module.plainlyCompiled && module.javaModule == null);
        if (!plain || !edited.stream().allMatch(file -> isSource(file, built))) {
            return Optional.empty();
        }
        Rebuild rebuild = new Rebuild(
                scratch, files -> progress.stage("Compiling " + Figures.count(files, "file"), Progress.UNKNOWN));
        for (BuildDescription.Module module : build.modules) {
            Path folder = Path.of(module.buildFolder);
            if (!rebuild.update(
                            layout.mainOf(module),
                            within(BuildLayout.written(module.sourceFolders, module), edited),
                            folder.resolve("barbell-classes"))
                    || !rebuild.update(
                            layout.testsOf(module),
                            within(BuildLayout.written(module.testSourceFolders, module), edited),
                            folder.resolve("barbell-test-classes"))) {
                return Optional.empty();
            }
        }
        return Optional.of(built.withClassesIn(rebuild.copies()));
    }

    private Set<Path> editedSince(LastBuild last, Project built) throws IOException {
        Path root = maven.folder();
        Map<String, String> today =
                new WorkingTree(root, Watched.of(root, built)).scan().digests();
        return Stream.concat(last.files().keySet().stream(), today.keySet().stream())
                .filter(path -> !Objects.equals(last.files().get(path), today.get(path)))
                .map(path -> root.resolve(path).normalize())
                .collect(Collectors.toSet());
    }

    private static boolean isSource(Path file, Project built) {
        return file.toString().endsWith(".java")
                && !file.endsWith("module-info.java")
                && built.sourceFolders().stream().anyMatch(file::startsWith);
    }

    private static Set<String> within(List<Path> folders, Set<Path> files) {
        return folders.stream()
                .flatMap(folder -> files.stream()
                        .filter(file -> file.startsWith(folder))
                        .map(file -> SourceFiles.relative(folder, file)))
                .collect(Collectors.toSet());
    }
}
