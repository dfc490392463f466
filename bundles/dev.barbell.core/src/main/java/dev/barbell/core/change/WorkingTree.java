package dev.barbell.core.change;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.barbell.core.Settings;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Texts;
import dev.barbell.model.change.Role;
import dev.barbell.model.change.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A project's files as they were at the last {@link #scan}. A file whose time and size are the same is not read again.
 */
public final class WorkingTree {
    private record Seen(FileTime modified, long size, Content content) {}

    private final Path root;
    private final Watched watched;
    private SortedMap<String, Seen> files = new TreeMap<>();
    private Predicate<String> ignored = path -> false;

    public WorkingTree(Path root, Watched watched) {
        this.root = root;
        this.watched = watched;
    }

    public Watched watched() {
        return watched;
    }

    public WorkingTree scan() throws IOException {
        ignored = Settings.of(root)::ignoresChangesTo;
        SortedMap<String, Seen> found = new TreeMap<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            private final Set<Path> visited = new HashSet<>();

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return visited.add(folder) && !Watched.isIgnored(SourceFiles.relative(root, folder))
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String path = SourceFiles.relative(root, file);
                Seen seen = files.get(path);
                if (seen != null
                        && seen.modified().equals(attributes.lastModifiedTime())
                        && seen.size() == attributes.size()) {
                    found.put(path, seen);
                } else if (attributes.isRegularFile() && Files.isReadable(file) && !Watched.isIgnored(path)) {
                    found.put(
                            path,
                            new Seen(
                                    attributes.lastModifiedTime(),
                                    attributes.size(),
                                    Content.of(path, MoreFiles.asByteSource(file), watched)));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path unreadableOrALoop, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        };
        for (Snapshot.Folder folder : watched.folders()) {
            Path start = root.resolve(folder.path()).normalize();
            if (Files.exists(start)) {
                Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
        }
        found.entrySet()
                .removeIf(file -> file.getValue().content().role() == Role.OTHER && ignored.test(file.getKey()));
        files = found;
        return this;
    }

    /** Whether it would have a file at this path. A Java source is never ignored. */
    boolean includes(String path) {
        return watched.includes(path) && (watched.sourceFolderOf(path).isPresent() || !ignored.test(path));
    }

    public Map<String, String> digests() {
        return Maps.transformValues(files, seen -> seen.content().digest());
    }

    Optional<Content> content(String path) {
        return Optional.ofNullable(files.get(path)).map(Seen::content);
    }

    Stream<Content> javaFiles() {
        return files.values().stream().map(Seen::content).filter(content -> content.role() != Role.OTHER);
    }

    public Snapshot snapshot(Map<String, String> libraries, List<String> testClasses) {
        String all = digests() + "" + new TreeMap<>(libraries) + new TreeSet<>(testClasses);
        return new Snapshot(
                Content.shortened(Hashing.sha256().hashString(all, StandardCharsets.UTF_8)),
                watched.folders(),
                digests(),
                libraries,
                testClasses);
    }

    public void keepTextsIn(Texts texts) {
        javaFiles()
                .filter(content -> !texts.has(content.digest()))
                .forEach(content -> texts.add(content.digest(), content.text()));
    }
}
