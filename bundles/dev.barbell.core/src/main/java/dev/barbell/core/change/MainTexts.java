package dev.barbell.core.change;

import dev.barbell.model.recording.FileRole;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The project at one scan.
 *
 * @param texts of the Java files of main code, by path
 * @param digests of all files, as a snapshot has them
 */
public record MainTexts(Map<String, String> texts, Map<String, String> digests, WatchedFiles watched) {
    static MainTexts of(WorkingTree tree) {
        return new MainTexts(
                tree.javaFiles()
                        .filter(file -> file.role() == FileRole.MAIN)
                        .collect(Collectors.toMap(FileVersion::path, FileVersion::text)),
                tree.digests(),
                tree.watched());
    }
}
