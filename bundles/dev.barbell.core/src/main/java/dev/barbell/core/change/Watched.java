package dev.barbell.core.change;

import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Reach;
import dev.barbell.model.change.Role;
import dev.barbell.model.change.Snapshot.Folder;
import dev.barbell.source.SourceSet;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a project's tests depend on, and what each is. */
public record Watched(List<Folder> folders) {
    private static final List<String> IN_EACH_MODULE = List.of(
            "src",
            "pom.xml",
            ".mvn/maven.config",
            ".mvn/jvm.config",
            "build.gradle",
            "build.gradle.kts",
            "settings.gradle",
            "settings.gradle.kts",
            "gradle.properties",
            "gradle/libs.versions.toml",
            "buildSrc/src",
            "lombok.config");

    /** Editors' and tools' own files, and a project's web site. */
    private static final Pattern IGNORED = Pattern.compile(
            "(^|/)(\\.[^/]*\\.sw.|\\.(DS_Store|git|barbell|settings|idea)|node_modules|src/site|[^/]*~)(/|$)");

    public static Watched of(Path root, Project project) {
        List<Folder> folders = new ArrayList<>();
        Set<Path> others = new LinkedHashSet<>();
        IN_EACH_MODULE.forEach(name -> others.add(root.resolve(name)));
        for (ProjectModule module : project.modules()) {
            String charset = module.main().files().stream()
                    .findFirst()
                    .map(SourceSet.Input::charset)
                    .orElse(StandardCharsets.UTF_8)
                    .name();
            module.mainFolders()
                    .forEach(folder -> folders.add(new Folder(SourceFiles.relative(root, folder), Role.MAIN, charset)));
            module.testFolders()
                    .forEach(folder -> folders.add(new Folder(SourceFiles.relative(root, folder), Role.TEST, charset)));
            others.addAll(module.resourceFolders());
            // A module's parents lie between it and the project.
            for (Path folder = module.folder(); folder != null && !folder.equals(root); folder = folder.getParent()) {
                IN_EACH_MODULE.stream().map(folder::resolve).forEach(others::add);
                if (!folder.startsWith(root)) {
                    break;
                }
            }
        }
        others.forEach(path -> folders.add(new Folder(SourceFiles.relative(root, path), Role.OTHER, "")));
        return new Watched(folders);
    }

    /** Of the folders that stored data names, those that it may. */
    public static Watched ofStored(Path root, Stream<Folder> folders) {
        Reach reach = new Reach(root);
        return new Watched(
                folders.distinct().filter(folder -> reach.has(folder.path())).toList());
    }

    static boolean isIgnored(String path) {
        return IGNORED.matcher(path).find();
    }

    boolean includes(String path) {
        return folders.stream().anyMatch(folder -> folder.holds(path)) && !isIgnored(path);
    }

    /** Nothing for any file but a Java file in a source folder. */
    Optional<Folder> sourceFolderOf(String path) {
        return path.endsWith(".java")
                ? folders.stream()
                        .filter(folder -> folder.role() != Role.OTHER && folder.holds(path))
                        .max(Comparator.comparingInt(folder -> folder.path().length()))
                : Optional.empty();
    }
}
