package dev.barbell.core.change;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.model.change.Edit;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.recording.FileRole;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares Java files with their recorded versions, and remembers each pair that it has compared. */
final class SourceDiffs {
    private record Pair(
            String path, @Nullable String before, @Nullable String after) {}

    private final SourceTexts texts;
    private final Cache<Pair, FileChange> compared =
            CacheBuilder.newBuilder().maximumSize(10_000).build();

    SourceDiffs(SourceTexts texts) {
        this.texts = texts;
    }

    /** How a Java file differs from the version with a digest. Nothing if it does not. */
    Optional<FileChange> change(String path, FileRole role, @Nullable String recorded, Optional<FileVersion> after) {
        Pair pair = new Pair(path, recorded, after.map(FileVersion::digest).orElse(null));
        return Objects.equals(pair.before(), pair.after())
                ? Optional.empty()
                : Optional.of(compared.asMap().computeIfAbsent(pair, key -> compare(path, role, recorded, after)));
    }

    private FileChange compare(String path, FileRole role, @Nullable String recorded, Optional<FileVersion> after) {
        Optional<FileVersion> before =
                Optional.ofNullable(recorded).flatMap(texts::read).map(text -> FileVersion.ofJava(path, role, text));
        List<FileVersion> versions =
                Stream.concat(before.stream(), after.stream()).toList();
        List<Edit> edits = versions.size() == 2
                ? versions.get(0).parsed().editsTo(versions.get(1).parsed())
                : versions.stream().map(only -> only.parsed().wholeFile()).toList();
        if (versions.isEmpty() || (path.endsWith("module-info.java") && !edits.isEmpty())) {
            return FileChange.other(path);
        }
        return new FileChange(
                path, role, versions.stream().map(FileVersion::outline).toList(), edits);
    }
}
