package dev.barbell.model.change;

import java.util.List;
import java.util.Set;

/**
 * How today differs from a snapshot.
 *
 * @param files the Java files, with the edits that only their compiled classes show, and any file that may bear on all
 * @param otherClasses the top-level classes that differ and have no Java file in a source folder
 * @param resources the names on the class path that have come, gone or changed, folders too
 * @param packages the folders of the class path in which something has come or gone
 * @param compiled whether compiled classes were compared, so that each user of a changed name has an edit of its own
 */
public record Changes(
        List<FileChange> files,
        Set<String> otherClasses,
        Set<String> resources,
        Set<String> packages,
        boolean compiled) {
    public static final Changes NONE = new Changes(List.of(), Set.of(), Set.of(), Set.of(), false);

    boolean matter() {
        return !otherClasses.isEmpty() || !resources.isEmpty() || files.stream().anyMatch(FileChange::matters);
    }
}
