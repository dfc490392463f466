package dev.barbell.core.change;

import com.google.common.base.Splitter;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.AllowedPaths;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Snapshot.Folder;
import dev.barbell.source.compiler.SourceSet;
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
public record WatchedFiles(List<Folder> folders) {
    private static final List<String> IN_EACH_MODULE = Stream.of(
                    List.of("src", "pom.xml", ".mvn/maven.config", ".mvn/jvm.config"),
                    BuildTool.GRADLE_FILES,
                    List.of("gradle.properties", "gradle/libs.versions.toml", "buildSrc/src", "lombok.config"))
            .flatMap(List::stream)
            .toList();

    private static final Pattern TOOLS_OWN =
            Pattern.compile("\\..*\\.sw.|\\.(DS_Store|git|hg|svn|barbell|settings|idea|gradle)|node_modules|.*~");

    private static final Pattern BUILD_FILE = Pattern.compile(
            "(.*/)?(pom\\.xml|[^/]*\\.gradle(\\.kts)?|gradle\\.properties|lombok\\.config|(\\.mvn|gradle|buildSrc)/.*)");

    public static WatchedFiles of(Path root, Project project) {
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
                    .forEach(folder ->
                            folders.add(new Folder(SourceFiles.relative(root, folder), FileRole.MAIN, charset)));
            module.testFolders()
                    .forEach(folder ->
                            folders.add(new Folder(SourceFiles.relative(root, folder), FileRole.TEST, charset)));
            module.resourceFolders()
                    .forEach(folder ->
                            folders.add(new Folder(SourceFiles.relative(root, folder), FileRole.RESOURCE, "")));
            // A module's parents lie between it and the project.
            for (Path folder = module.folder(); folder != null && !folder.equals(root); folder = folder.getParent()) {
                IN_EACH_MODULE.stream().map(folder::resolve).forEach(others::add);
                if (!folder.startsWith(root)) {
                    break;
                }
            }
        }
        others.forEach(path -> folders.add(new Folder(SourceFiles.relative(root, path), FileRole.OTHER, "")));
        return new WatchedFiles(folders);
    }

    /** Of the folders that stored data names, those that it may. */
    public static WatchedFiles ofStored(Store store, Stream<Folder> folders) {
        AllowedPaths allowed = new AllowedPaths(store);
        return new WatchedFiles(
                folders.distinct().filter(folder -> allowed.has(folder.path())).toList());
    }

    /** Whether a file or folder of this name is an editor's or a tool's. */
    static boolean isToolsOwn(String name) {
        return TOOLS_OWN.matcher(name).matches();
    }

    public static boolean isBuildFile(String path) {
        return BUILD_FILE.matcher(path).matches();
    }

    /** Maven's web site is in {@code src/site}, but where {@code src} holds the sources, that is a package. */
    boolean isIgnored(String path) {
        boolean isWebSite = ("/" + path + "/").contains("/src/site/")
                && folders.stream()
                        .noneMatch(folder -> folder.role() != FileRole.OTHER
                                && (folder.holds(path) || folder.path().startsWith(path + "/")));
        return isWebSite || Splitter.on('/').splitToStream(path).anyMatch(WatchedFiles::isToolsOwn);
    }

    /** The name on the class path of a file in a resource folder. */
    Optional<String> resourceName(String path) {
        return folders.stream()
                .filter(folder -> folder.role() == FileRole.RESOURCE
                        && folder.holds(path)
                        && !folder.path().equals(path))
                .max(Comparator.comparingInt(folder -> folder.path().length()))
                .map(folder -> folder.path().isEmpty()
                        ? path
                        : path.substring(folder.path().length() + 1));
    }

    boolean includes(String path) {
        return folders.stream().anyMatch(folder -> folder.holds(path)) && !isIgnored(path);
    }

    /** Nothing for any file but a Java file in a source folder. */
    Optional<Folder> sourceFolderOf(String path) {
        return path.endsWith(".java")
                ? folders.stream()
                        .filter(folder -> folder.role().isJava() && folder.holds(path))
                        .max(Comparator.comparingInt(folder -> folder.path().length()))
                : Optional.empty();
    }
}
