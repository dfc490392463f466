package dev.barbell.core.change;

import com.google.common.collect.Maps;
import dev.barbell.core.io.MapDiff;
import dev.barbell.model.change.Changes;
import dev.barbell.model.change.Edit;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.source.copy.ClassFiles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** {@link Changes} while they are collected. */
final class ChangesBuilder {
    private final WorkingTree tree;
    private final boolean hasInputs;
    private final ClassPathChanges classPath;
    private final Map<String, FileChange> files = new TreeMap<>();
    private final Set<String> otherClasses = new TreeSet<>();

    /** Either is absent if it is not known. */
    ChangesBuilder(WorkingTree tree, @Nullable OutputDigests before, @Nullable OutputDigests after) {
        this.tree = tree;
        hasInputs = before != null;
        OutputDigests known = Objects.requireNonNullElse(before, OutputDigests.NONE);
        classPath = new ClassPathChanges(known, Objects.requireNonNullElse(after, known));
    }

    void addJava(FileChange file, boolean cameOrWent) {
        files.put(file.path(), file);
        if (cameOrWent) {
            file.classNames().forEach(name -> classPath.cameOrWent(ClassFiles.resourceOf(name)));
        }
    }

    /** For a file that the build may turn into anything. Any test may depend on it, unless it is a resource. */
    void addOther(String path, boolean cameOrWent) {
        Optional<String> resource = tree.watched().resourceName(path).filter(name -> hasInputs);
        if (resource.isPresent()) {
            addResource(resource.get(), cameOrWent);
        } else {
            files.put(path, FileChange.other(path));
        }
    }

    private void addResource(String name, boolean cameOrWent) {
        if (cameOrWent) {
            classPath.cameOrWent(name);
        } else {
            classPath.changed(name);
        }
    }

    void addResources(OutputDigests before, OutputDigests after) {
        MapDiff.keys(before.resources(), after.resources()).stream()
                .filter(name -> !tree.ignoresResource(name))
                .forEach(name -> addResource(
                        name,
                        !before.resources().containsKey(name)
                                || !after.resources().containsKey(name)));
    }

    void addClasses(OutputDigests before, OutputDigests after) {
        for (String name : OutputDiff.differingClasses(before, after)) {
            CompiledType was = before.classes().get(name);
            CompiledType is = after.classes().get(name);
            if (was == null || is == null) {
                classPath.cameOrWent(ClassFiles.resourceOf(name));
            }
            List<FileChange> sources = sourcesOf(name, is == null ? "" : is.source());
            if (name.equals("module-info")) {
                files.putIfAbsent(name + ".java", FileChange.other(name + ".java"));
            } else if (sources.isEmpty()) {
                otherClasses.add(name);
            }
            // Namesakes in several modules share their digests.
            List<Edit> edits =
                    sources.stream().flatMap(file -> file.edits().stream()).toList();
            for (FileChange file : sources) {
                files.put(
                        file.path(),
                        file.and(new FileChange(
                                file.path(), file.role(), List.of(), OutputDiff.unexplained(name, was, is, edits))));
            }
        }
    }

    private List<FileChange> sourcesOf(String className, String fileName) {
        Map<String, FileChange> found =
                new TreeMap<>(Maps.filterValues(files, file -> file.classNames().contains(className)));
        tree.javaFilesNamed(fileName)
                .map(FileVersion::outline)
                .filter(outline -> outline.classNames().contains(className))
                .forEach(outline -> found.putIfAbsent(
                        outline.path(), new FileChange(outline.path(), outline.role(), List.of(outline), List.of())));
        return List.copyOf(found.values());
    }

    Changes toModel(boolean compiled) {
        return new Changes(
                List.copyOf(files.values()), otherClasses, classPath.resources, classPath.packages, compiled);
    }
}
