package dev.barbell.core.project;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The user's Maven.
 *
 * @param arguments the user's own, such as profiles and properties
 */
public record MavenCommand(Path folder, List<String> arguments) {
    public ProcessBuilder command(List<String> further) {
        return BuildTool.MAVEN.command(
                folder,
                folder,
                Stream.of(List.of("-B"), arguments, further)
                        .flatMap(List::stream)
                        .toList());
    }
}
