package dev.barbell.model.recording;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run of the tests depended on. Paths are relative to the project.
 *
 * @param id the same for equal snapshots
 * @param files the digest of each source file, resource and build file
 * @param outputs what the build had made of them; absent in format 4
 * @param testClasses those that the build's patterns selected
 */
public record Snapshot(
        String id,
        List<Folder> folders,
        Map<String, String> files,
        @Nullable OutputDigests outputs,
        List<String> testClasses) {
    public Snapshot {
        Objects.requireNonNull(id, "id");
        folders = List.copyOf(folders);
        files = Map.copyOf(files);

        testClasses = List.copyOf(testClasses);
    }

    /** Whether the file is in one of its folders, as one of a module that the build has dropped is not. */
    public boolean watches(String file) {
        return folders.stream().anyMatch(folder -> folder.holds(file));
    }

    /** Its paths that have other digests among these, or none. */
    public Stream<String> differingFrom(Map<String, String> digests) {
        return Stream.concat(files.keySet().stream(), digests.keySet().stream())
                .filter(path -> !Objects.equals(files.get(path), digests.get(path)) && watches(path))
                .distinct();
    }

    public Snapshot with(OutputDigests other) {
        return new Snapshot(id, folders, files, other, testClasses);
    }

    /** A folder of sources or resources, or with the role {@code OTHER} any further folder or file to watch. */
    public record Folder(String path, FileRole role, String charset) {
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
