package dev.barbell.core.change;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.TestInput;
import dev.barbell.source.compare.CompiledTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads what a build has put into a project's class folders. */
public final class BuildOutputs {
    static final String CLASS = ".class";

    private BuildOutputs() {}

    public static List<Path> foldersOf(Project project) {
        return Stream.concat(
                        project.testClasses().stream(),
                        project.mainCode().stream().flatMap(set -> set.classes().stream()))
                .distinct()
                .toList();
    }

    /** A class that one of the {@code known} has is not parsed again. Namesakes in modules count as one. */
    public static OutputDigests of(Project project, Collection<OutputDigests> known) throws IOException {
        ListMultimap<String, Path> classFiles = ArrayListMultimap.create();
        Map<String, String> resources = new HashMap<>();
        for (Path folder :
                foldersOf(project).stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (file, kind) -> kind.isRegularFile())) {
                for (Path file : files.sorted().toList()) {
                    String name = SourceFiles.relative(folder, file);
                    if (name.endsWith(CLASS)) {
                        classFiles.put(classOf(name), file);
                    } else {
                        resources.merge(name, Digests.of(file), String::concat);
                    }
                }
            }
        }
        Map<String, CompiledType> classes = new HashMap<>();
        for (String name : classFiles.keySet()) {
            List<byte[]> bytes = new ArrayList<>();
            for (Path file : classFiles.get(name)) {
                bytes.add(Files.readAllBytes(file));
            }
            classes.put(
                    name,
                    CompiledTypes.of(
                            bytes,
                            known.stream()
                                    .map(outputs -> outputs.classes().get(name))
                                    .filter(Objects::nonNull)
                                    .toList()));
        }
        return new OutputDigests(classes, resources);
    }

    /** The top-level class of a class file's name on the class path. */
    static String classOf(String resource) {
        return ShortNames.topLevel(
                resource.substring(0, resource.length() - CLASS.length()).replace('/', '.'));
    }

    /** {@code before}, with all that differs {@code after} marked as unknown, so that it equals nothing later. */
    public static OutputDigests whereSteady(OutputDigests before, OutputDigests after) {
        Map<String, CompiledType> classes = new HashMap<>(before.classes());
        OutputDiff.differingClasses(before, after).forEach(name -> classes.put(name, CompiledType.UNKNOWN));
        Map<String, String> resources = new HashMap<>(before.resources());
        // A file that is new by now is one that the tests have written.
        resources.replaceAll((name, digest) -> digest.equals(after.resources().get(name)) ? digest : TestInput.UNKNOWN);
        return new OutputDigests(classes, resources);
    }
}
