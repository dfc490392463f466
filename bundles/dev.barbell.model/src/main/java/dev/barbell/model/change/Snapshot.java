package dev.barbell.model.change;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that a run of the tests depended on. Paths are relative to the project.
 *
 * @param id the same for equal snapshots
 * @param files the digest of each source file, resource and build file
 * @param libraries the digest of each jar on the tests' class paths, by its name
 * @param testClasses those that the build's patterns selected
 */
public record Snapshot(
        String id,
        List<Folder> folders,
        Map<String, String> files,
        Map<String, String> libraries,
        List<String> testClasses) {
    public Snapshot {
        Objects.requireNonNull(id, "id");
        folders = List.copyOf(folders);
        files = Map.copyOf(files);
        libraries = Map.copyOf(libraries);
        testClasses = List.copyOf(testClasses);
    }

    /** A source folder, or with the role {@code OTHER} any further folder or file to watch. */
    public record Folder(String path, Role role, String charset) {
        public Folder {
            Objects.requireNonNull(path, "path");
            Objects.requireNonNull(role, "role");
            Objects.requireNonNull(charset, "charset");
        }

        public boolean holds(String file) {
            return path.isEmpty() || file.equals(path) || file.startsWith(path + "/");
        }
    }
}
