package dev.barbell.core.project;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The POMs and Gradle scripts of some folders at one time, as digests by path. */
public record BuildScripts(Map<String, String> digests) {
    /** With those of the modules' parents, which lie between them and the build's top. */
    public static BuildScripts ofModules(Collection<Path> modules, Path top) {
        return in(Stream.concat(
                        Stream.of(top),
                        modules.stream()
                                .flatMap(module -> Stream.iterate(
                                        module,
                                        folder -> folder != null && (folder.equals(module) || folder.startsWith(top)),
                                        Path::getParent)))
                .distinct()
                .toList());
    }

    static BuildScripts in(Collection<Path> folders) {
        return new BuildScripts(folders.stream()
                .flatMap(folder -> Stream.concat(
                                Stream.of("pom.xml", "gradle.properties"), BuildTool.GRADLE_FILES.stream())
                        .map(folder::resolve))
                .filter(Files::isRegularFile)
                .distinct()
                .collect(Collectors.toMap(Path::toString, BuildScripts::digestOf)));
    }

    /** One that has been edited or deleted since. */
    public Optional<Path> changed() {
        return digests.keySet().stream()
                .sorted()
                .map(Path::of)
                .filter(file -> !digestOf(file).equals(digests.get(file.toString())))
                .findFirst();
    }

    private static String digestOf(Path file) {
        try {
            return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
        } catch (IOException gone) {
            return "";
        }
    }
}
