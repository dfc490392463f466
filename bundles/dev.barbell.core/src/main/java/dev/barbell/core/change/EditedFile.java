package dev.barbell.core.change;

import dev.barbell.core.io.MapDiff;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.source.compare.TextDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A file that differs from a snapshot's.
 *
 * @param text today's; empty for a file that is gone or is no Java source
 * @param hunks none where the two texts cannot be compared, as for a resource
 */
public record EditedFile(String path, boolean isNew, String text, List<TextDiff.Hunk> hunks) {
    /** Leaves out Java files that differ only in comments and layout. */
    public static List<EditedFile> since(Snapshot snapshot, WorkingTree tree) {
        SourceTexts texts = new SourceTexts(tree.store());
        List<EditedFile> edited = new ArrayList<>();
        for (String path : MapDiff.keys(snapshot.files(), tree.digests())) {
            FileRole role = tree.watched()
                    .sourceFolderOf(path)
                    .map(Snapshot.Folder::role)
                    .orElse(FileRole.OTHER);
            String digest = snapshot.files().get(path);
            String text = tree.textOf(path);
            Optional<String> before =
                    !role.isJava() ? Optional.empty() : digest == null ? Optional.of("") : texts.read(digest);
            List<TextDiff.Hunk> hunks =
                    before.map(old -> TextDiff.hunks(old, text)).orElse(List.of());
            if (before.isEmpty() ? tree.includes(path) : !hunks.isEmpty()) {
                edited.add(new EditedFile(path, digest == null, text, hunks));
            }
        }
        return edited;
    }
}
