package dev.barbell.model.change;

import java.util.List;

/**
 * A file that is not as it was.
 *
 * @param outlines those of its versions that exist; none if it is no Java class
 * @param edits none if only its comments or its layout differ
 */
public record FileChange(String path, Role role, List<Outline> outlines, List<Edit> edits) {
    public static FileChange other(String path) {
        return new FileChange(path, Role.OTHER, List.of(), List.of());
    }

    public boolean matters() {
        return role == Role.OTHER || !edits.isEmpty();
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
