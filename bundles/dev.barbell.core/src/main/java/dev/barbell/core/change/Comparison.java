package dev.barbell.core.change;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.Texts;
import dev.barbell.model.change.Edit;
import dev.barbell.model.change.Exercises;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.change.Impact;
import dev.barbell.model.change.Role;
import dev.barbell.model.change.Sources;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells how a working tree differs from snapshots, and remembers each pair of versions that it has compared. */
public final class Comparison {
    private record Pair(
            String path, @Nullable String before, @Nullable String after) {}

    private final WorkingTree tree;
    private final Texts texts;
    private final Cache<Pair, FileChange> compared =
            CacheBuilder.newBuilder().maximumSize(10_000).build();

    public Comparison(WorkingTree tree, Texts texts) {
        this.tree = tree;
        this.texts = texts;
    }

    /** For one look at today's files. */
    public static Impact impactOn(Path root, Recording recording) throws IOException {
        Comparison once = new Comparison(WorkingTree.of(root, recording).scan(), new Texts(new Store(root)));
        return new Impact(new Exercises(recording), once.sources(recording, null, null));
    }

    /**
     * Today's project.
     *
     * @param since whatever differs between it and today counts as changed too
     * @param built absent if the build has not run. Its outputs are then those of a snapshot of the same files, if any
     */
    public Sources sources(Recording recording, @Nullable Revision since, @Nullable Built built) throws IOException {
        return new Today(this, tree, List.copyOf(recording.snapshots().values()), since, built);
    }

    /** How a Java file differs from the version with a digest. Nothing if it does not. */
    Optional<FileChange> change(String path, Role role, @Nullable String recorded, Optional<Content> after) {
        Pair pair = new Pair(path, recorded, after.map(Content::digest).orElse(null));
        return Objects.equals(pair.before(), pair.after())
                ? Optional.empty()
                : Optional.of(compared.asMap().computeIfAbsent(pair, key -> compare(path, role, recorded, after)));
    }

    private FileChange compare(String path, Role role, @Nullable String recorded, Optional<Content> after) {
        Optional<Content> before =
                Optional.ofNullable(recorded).flatMap(texts::read).map(text -> Content.ofJava(path, role, text));
        List<Content> versions = Stream.concat(before.stream(), after.stream()).toList();
        List<Edit> edits = versions.size() == 2
                ? versions.get(0).parsed().editsTo(versions.get(1).parsed())
                : versions.stream().map(only -> only.parsed().wholeFile()).toList();
        if (versions.isEmpty() || (path.endsWith("module-info.java") && !edits.isEmpty())) {
            return FileChange.other(path);
        }
        return new FileChange(
                path, role, versions.stream().map(Content::outline).toList(), edits);
    }
}
