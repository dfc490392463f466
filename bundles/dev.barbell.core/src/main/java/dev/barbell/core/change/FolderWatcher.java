package dev.barbell.core.change;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.SourceFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Tells of the files that are saved below some folders, leaving out build output and the files of editors and tools.
 */
public final class FolderWatcher implements Closeable {
    /** An editor that saves by renaming takes a few steps, and a change of branch many. */
    private static final int QUIET_MILLIS = 25;

    private static final Pattern TEMPORARY = Pattern.compile(
            "\\.?#.*|.*(___jb_\\w+___|\\.iml)|4913|\\.(project|classpath|factorypath|metadata|workbench|vscode)");
    private static final long LARGEST_READ = 4 << 20;

    private final List<Path> tops;
    private final WatchService service = FileSystems.getDefault().newWatchService();

    /** Of the files that have been saved so far. */
    private final Map<Path, String> digests = new HashMap<>();

    /** A key outlives the renaming of its folder, and would go on telling the old name. */
    private final Map<WatchKey, Path> folders = new HashMap<>();

    public FolderWatcher(List<Path> tops) throws IOException {
        this.tops = tops;
        for (Path top : tops) {
            register(top, new HashSet<>());
        }
    }

    /** Whether a change to it outdates a run at once, as no test writes such a file. */
    public boolean isCode(Path file) {
        return isAmongSources(file)
                ? file.toString().endsWith(".java")
                : tops.stream()
                        .anyMatch(top ->
                                file.startsWith(top) && WatchedFiles.isBuildFile(SourceFiles.relative(top, file)));
    }

    private boolean isAmongSources(Path path) {
        return tops.stream()
                .anyMatch(top -> path.startsWith(top) && ("/" + SourceFiles.relative(top, path)).contains("/src/"));
    }

    /** Waits for files with new content. A folder stands for changes in it that were too many to tell. */
    public Set<Path> next() throws IOException, InterruptedException {
        Set<Path> saved = new TreeSet<>();
        while (saved.isEmpty()) {
            Set<Path> touched = new HashSet<>();
            for (WatchKey key = service.take();
                    key != null;
                    key = service.poll(touched.isEmpty() ? 0 : QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                Path folder = folders.getOrDefault(key, (Path) key.watchable());
                for (WatchEvent<?> event : key.pollEvents()) {
                    Path path = event.context() instanceof Path name ? folder.resolve(name) : folder;
                    if (!isIgnored(path)
                            && !(event.kind() == StandardWatchEventKinds.ENTRY_MODIFY && Files.isDirectory(path))) {
                        touched.add(path);
                    }
                    if (event.kind() == StandardWatchEventKinds.OVERFLOW) {
                        saved.add(folder);
                    }
                }
                if (!key.reset()) {
                    folders.remove(key);
                }
            }
            for (Path path : List.copyOf(touched)) {
                register(path, touched);
            }
            touched.stream().filter(this::hasNewContent).forEach(saved::add);
        }
        return saved;
    }

    private boolean hasNewContent(Path path) {
        String digest;
        try {
            digest = Files.isDirectory(path)
                    ? "folder"
                    : Files.isRegularFile(path) && Files.size(path) <= LARGEST_READ
                            ? Digests.of(MoreFiles.asByteSource(path).hash(Hashing.murmur3_128()))
                            : Files.getLastModifiedTime(path).toString();
        } catch (IOException gone) {
            // Temporary files have ever new names, and are not to be kept.
            digests.keySet().removeIf(below -> below.startsWith(path));

            return true;
        }
        return !digest.equals(digests.put(path, digest));
    }

    /** A new folder may have files before it is watched, so those are added to {@code files}. */
    private void register(Path start, Set<Path> files) throws IOException {
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (isIgnored(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                try {
                    folders.put(
                            folder.register(
                                    service,
                                    StandardWatchEventKinds.ENTRY_CREATE,
                                    StandardWatchEventKinds.ENTRY_MODIFY,
                                    StandardWatchEventKinds.ENTRY_DELETE),
                            folder);
                    return FileVisitResult.CONTINUE;
                } catch (NoSuchFileException | AccessDeniedException goneOrUnreadable) {
                    return FileVisitResult.SKIP_SUBTREE;
                } catch (IOException e) {
                    throw new InputException(
                            "Cannot watch " + folder + " (" + e.getMessage()
                                    + "). On Linux, raise fs.inotify.max_user_watches.",
                            e);
                }
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isIgnored(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path goneOrALoop, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private boolean isIgnored(Path path) {
        String name = String.valueOf(path.getFileName());
        return !tops.contains(path)
                && (WatchedFiles.isToolsOwn(name)
                        || TEMPORARY.matcher(name).matches()
                        || (!isAmongSources(path) && BuildTool.isUsualOutput(path)));
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}
