package dev.barbell.model.change;

import dev.barbell.model.recording.FileRole;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file that is not as it was.
 *
 * @param outlines those of its versions that exist; none if it is no Java class
 * @param edits none if only its comments or its layout differ
 */
public record FileChange(String path, FileRole role, List<FileOutline> outlines, List<Edit> edits) {
    public static FileChange other(String path) {
        return new FileChange(path, FileRole.OTHER, List.of(), List.of());
    }

    /** With the differences of both. */
    public FileChange and(FileChange other) {
        return new FileChange(
                path,
                other.role == FileRole.OTHER ? FileRole.OTHER : role,
                Stream.concat(outlines.stream(), other.outlines.stream()).toList(),
                Stream.concat(edits.stream(), other.edits.stream()).distinct().toList());
    }

    /** The top-level classes of all its versions. */
    public Set<String> classNames() {
        return outlines.stream()
                .flatMap(outline -> outline.classNames().stream())
                .collect(Collectors.toSet());
    }

    public boolean matters() {
        return role == FileRole.OTHER || !edits.isEmpty();
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
