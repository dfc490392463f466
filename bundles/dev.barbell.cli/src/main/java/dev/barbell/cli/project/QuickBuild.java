package dev.barbell.cli.project;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import dev.barbell.core.change.Watched;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.model.text.Figures;
import dev.barbell.source.ClassApi;
import dev.barbell.source.Javac;
import dev.barbell.source.JdkTool;
import dev.barbell.source.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/**
 * Stands in for Maven after an edit that no other file can notice, such as one inside a method. It compiles the edited
 * files to a folder of its own, which goes ahead of the build's classes.
 */
record QuickBuild(Maven maven, Path scratch, Progress progress) {
    /** Nothing if Maven has to build. */
    Optional<Project> load() throws IOException, InterruptedException {
        Optional<LastBuild> last = LastBuild.read(maven);
        if (last.isEmpty()) {
            return Optional.empty();
        }
        Path root = maven.folder();
        Project built = BuildLayout.of(last.get().build(), maven, scratch).toProject();
        MapDifference<String, String> difference = Maps.difference(
                last.get().files(),
                new WorkingTree(root, Watched.of(root, built)).scan().digests());
        Set<Path> edited = difference.entriesDiffering().keySet().stream()
                .map(root::resolve)
                .collect(Collectors.toSet());
        Set<Path> main = built.modules().stream()
                .flatMap(module -> module.main().files().stream())
                .map(SourceSet.Input::file)
                .collect(Collectors.toSet());
        boolean plain = edited.isEmpty()
                || last.get().build().modules.stream()
                        .noneMatch(module -> module.postProcessed || module.javaModule != null);
        if (!plain
                || !main.containsAll(edited)
                || !difference.entriesOnlyOnLeft().isEmpty()
                || !difference.entriesOnlyOnRight().isEmpty()) {
            return Optional.empty();
        }
        Map<Path, Path> overlays = new HashMap<>();
        for (ProjectModule module : built.modules()) {
            List<SourceSet.Input> files = module.main().files().stream()
                    .filter(input -> edited.contains(input.file()))
                    .toList();
            if (!files.isEmpty() && !compile(module.main(), files, overlays)) {
                return Optional.empty();
            }
        }
        return Optional.of(built.withClassesAhead(overlays));
    }

    private boolean compile(SourceSet set, List<SourceSet.Input> files, Map<Path, Path> overlays)
            throws IOException, InterruptedException {
        progress.stage("Compiling " + Figures.count(files.size(), "edited file"), Progress.UNKNOWN);
        Path output = Files.createTempDirectory(scratch, "edited");
        List<String> options = List.of(
                "-encoding",
                files.get(0).charset().name(),
                "-implicit:none",
                "-sourcepath",
                output.toString(),
                "-classpath",
                JdkTool.path(set.ownClassPath()));
        // Maven reports a compile error, as the edited files may only compile together with others.
        if (!(set.compiler() instanceof Javac javac)
                || !javac.run(options, files.stream().map(SourceSet.Input::file).toList(), output, scratch)
                        .isEmpty()) {
            return false;
        }
        // An index that a processor wrote knows only these files.
        for (File other : FileUtils.listFiles(output.toFile(), null, true)) {
            if (!other.getName().endsWith(".class")) {
                Files.delete(other.toPath());
            }
        }
        overlays.put(set.classes().get(0), output);
        return ClassApi.isSame(output, set.classes().get(0));
    }
}
