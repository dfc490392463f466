package dev.barbell.core.change;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.Snapshot;
import java.io.IOException;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A project's files at the last {@link #scan}. A file with the same time and size is not read again. */
public final class WorkingTree {
    private record Seen(FileTime modified, long size, FileVersion content) {}

    private final Store store;
    private final Path root;
    private final WatchedFiles watched;
    private SortedMap<String, Seen> files = new TreeMap<>();
    private @Nullable Settings settings;
    private Supplier<ListMultimap<String, FileVersion>> javaByName = ArrayListMultimap::create;

    /** It is empty until it has been scanned. */
    public WorkingTree(Store store, WatchedFiles watched) {
        this.store = store;
        root = store.root();
        this.watched = watched;
    }

    public WatchedFiles watched() {
        return watched;
    }

    Path root() {
        return root;
    }

    Store store() {
        return store;
    }

    /** As of the last scan. */
    Settings settings() {
        return Objects.requireNonNull(settings);
    }

    public WorkingTree scan() throws IOException {
        settings = Settings.of(root);
        SortedMap<String, Seen> found = new TreeMap<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            private final Set<Path> visited = new HashSet<>();

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return visited.add(folder) && !watched.isIgnored(SourceFiles.relative(root, folder))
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
                } else if (attributes.isRegularFile() && Files.isReadable(file) && !watched.isIgnored(path)) {
                    found.put(
                            path,
                            new Seen(
                                    attributes.lastModifiedTime(),
                                    attributes.size(),
                                    FileVersion.of(path, MoreFiles.asByteSource(file), watched)));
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
        found.keySet().removeIf(this::ignores);
        files = found;
        javaByName = Suppliers.memoize(
                () -> Multimaps.index(javaFiles().iterator(), content -> FilenameUtils.getName(content.path())));
        return this;
    }

    /** Whether it would have a file at this path. */
    boolean includes(String path) {
        return watched.includes(path) && !ignores(path);
    }

    /** Whether the settings say that no test depends on a file. A Java source is never ignored. */
    boolean ignores(String path) {
        return settings().ignoresChangesTo(path) && watched.sourceFolderOf(path).isEmpty();
    }

    /** The same for a name on the class path, which the build may have made or copied. */
    boolean ignoresResource(String name) {
        return settings().ignoresChangesTo(name)
                || watched.folders().stream()
                        .anyMatch(folder -> folder.role() == FileRole.RESOURCE
                                && settings().ignoresChangesTo(folder.path() + "/" + name));
    }

    Stream<FileVersion> javaFilesNamed(String fileName) {
        return javaByName.get().get(fileName).stream();
    }

    public Map<String, String> digests() {
        return Maps.transformValues(files, seen -> seen.content().digest());
    }

    Optional<FileVersion> content(String path) {
        return Optional.ofNullable(files.get(path)).map(Seen::content);
    }

    /** Empty for a file that is gone or is no Java source. */
    public String textOf(String path) {
        return content(path).map(FileVersion::text).orElse("");
    }

    Stream<FileVersion> javaFiles() {
        return files.values().stream().map(Seen::content).filter(content -> content.role() != FileRole.OTHER);
    }

    /** The same for equal files, whatever the build makes of them. */
    public String id() {
        return Digests.of(digests().toString());
    }

    public Snapshot snapshot(OutputDigests outputs, List<String> testClasses) {
        String all = id()
                + new TreeMap<>(Maps.transformValues(outputs.classes(), CompiledType::code))
                + new TreeMap<>(outputs.resources())
                + new TreeSet<>(testClasses);
        return new Snapshot(Digests.of(all), watched.folders(), digests(), outputs, testClasses);
    }

    public void storeTexts() {
        SourceTexts texts = new SourceTexts(store);
        javaFiles()
                .filter(content -> !texts.has(content.digest()))
                .forEach(content -> texts.add(content.digest(), content.text()));
    }
}
