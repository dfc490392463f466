package dev.barbell.core.change;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import com.google.common.io.ByteSource;
import dev.barbell.core.store.Texts;
import dev.barbell.model.change.Edit;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.change.Outline;
import dev.barbell.model.change.Role;
import dev.barbell.model.change.Snapshot;
import dev.barbell.model.change.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

    /**
     * With a revision, whatever differs between that and today counts as changed too.
     *
     * @param libraries absent if the build has not been asked for them
     */
    public Sources sources(@Nullable Revision since, @Nullable Map<String, String> libraries) throws IOException {
        Map<String, Optional<Content>> atRevision = since == null ? Map.of() : differing(since);
        Map<String, List<Outline>> byWord = new HashMap<>();
        return new Sources() {
            @Override
            public List<FileChange> changesSince(Snapshot recorded) {
                List<FileChange> changes = new ArrayList<>();
                Set<String> paths = new TreeSet<>(atRevision.keySet());
                MapDifference<String, String> difference = Maps.difference(recorded.files(), tree.digests());
                Stream.of(
                                difference.entriesOnlyOnLeft(),
                                difference.entriesOnlyOnRight(),
                                difference.entriesDiffering())
                        .forEach(some -> paths.addAll(some.keySet()));
                // Both are measured from the recorded version, whose lines the counters know.
                for (String path : paths) {
                    Stream.concat(Stream.of(tree.content(path)), Stream.ofNullable(atRevision.get(path)))
                            .flatMap(after -> change(path, recorded.files().get(path), after).stream())
                            .reduce(Comparison::joined)
                            .ifPresent(changes::add);
                }
                changedLibraries(recorded, libraries).forEach(name -> changes.add(FileChange.other(name)));
                return changes;
            }

            @Override
            public List<Outline> withWord(String word) {
                return byWord.computeIfAbsent(
                        word,
                        key -> tree.javaFiles()
                                // Searching is quicker than splitting every file into words.
                                .filter(content -> content.text().contains(word) && content.hasWord(word))
                                .map(Content::outline)
                                .toList());
            }
        };
    }

    /** Those that differ today, or are gone. A further one changes nothing by itself unless a build file says so. */
    public static List<String> changedLibraries(Snapshot recorded, @Nullable Map<String, String> today) {
        return today == null || today.isEmpty()
                ? List.of()
                : recorded.libraries().keySet().stream()
                        .filter(name -> !Objects.equals(recorded.libraries().get(name), today.get(name)))
                        .sorted()
                        .toList();
    }

    private Map<String, Optional<Content>> differing(Revision revision) throws IOException {
        Map<String, Optional<Content>> differing = new HashMap<>();
        tree.digests().keySet().forEach(path -> differing.put(path, Optional.empty()));
        for (Map.Entry<String, byte[]> file : revision.files(tree::includes).entrySet()) {
            String path = file.getKey();
            Content then = Content.of(path, ByteSource.wrap(file.getValue()), tree.watched());
            differing.put(path, Optional.of(then));
            if (then.digest().equals(tree.digests().get(path))) {
                differing.remove(path);
            }
        }
        return differing;
    }

    private static FileChange joined(FileChange one, FileChange other) {
        return new FileChange(
                one.path(),
                other.role() == Role.OTHER ? Role.OTHER : one.role(),
                Stream.concat(one.outlines().stream(), other.outlines().stream())
                        .toList(),
                Stream.concat(one.edits().stream(), other.edits().stream())
                        .distinct()
                        .toList());
    }

    private Optional<FileChange> change(String path, @Nullable String recorded, Optional<Content> after) {
        Pair pair = new Pair(path, recorded, after.map(Content::digest).orElse(null));
        return Objects.equals(pair.before(), pair.after())
                ? Optional.empty()
                : Optional.of(compared.asMap().computeIfAbsent(pair, key -> compare(path, recorded, after)));
    }

    private FileChange compare(String path, @Nullable String recorded, Optional<Content> after) {
        Role role =
                tree.watched().sourceFolderOf(path).map(Snapshot.Folder::role).orElse(Role.OTHER);
        if (role == Role.OTHER) {
            return FileChange.other(path);
        }
        Optional<Content> before =
                Optional.ofNullable(recorded).flatMap(texts::read).map(text -> Content.ofJava(path, role, text));
        List<Content> versions = Stream.concat(before.stream(), after.stream()).toList();
        List<Edit> edits = versions.size() == 2
                ? versions.get(0).parsed().editsTo(versions.get(1).parsed())
                : versions.stream().map(only -> only.parsed().wholeFile()).toList();
        if (versions.isEmpty() || (path.endsWith("-info.java") && !edits.isEmpty())) {
            return FileChange.other(path);
        }
        return new FileChange(
                path, role, versions.stream().map(Content::outline).toList(), edits);
    }
}
