package dev.barbell.core.injection;

import dev.barbell.core.host.InputException;
import dev.barbell.core.store.Store;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A copy of the project's folder for trials to work in, which is put back as it was after each. */
final class Sandbox {
    private static final Set<String> LEFT_OUT =
            Set.of(Store.FOLDER, ".git", ".hg", ".svn", ".gradle", ".idea", "node_modules");
    private static final int MOST_FILES = 200_000;
    private static final long MOST_BYTES = 4L << 30;

    private record Original(boolean isFolder, long size, FileTime modified) {
        static Original of(BasicFileAttributes file) {
            return new Original(file.isDirectory(), file.isDirectory() ? 0 : file.size(), file.lastModifiedTime());
        }
    }

    private final Path root;
    private final Path copy;
    private final Path temporary;

    /** By their paths in the copy, with each folder before its files. */
    private final Map<Path, Original> originals = new LinkedHashMap<>();

    /** As they were made. Sources and classes are many, so only their folders are checked after a run. */
    private final Map<Path, Original> made = new HashMap<>();

    private final List<Path> watched;

    Sandbox(Path root, Path scratch) throws IOException {
        this.root = root;
        Path home = Files.createTempDirectory(scratch, "sandbox");
        copy = home.resolve(String.valueOf(root.getFileName()));
        temporary = Files.createTempDirectory(scratch, "tmp");
        list(scratch);
        watched = originals.keySet().stream()
                .filter(path -> !path.toString().matches("(?s).*\\.(java|class)"))
                .toList();
        copyWhatDiffers();
    }

    /** Links are followed, so that nothing in the copy leads out of it. */
    private void list(Path scratch) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            private long bytes;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skipped = !folder.equals(root)
                        && (LEFT_OUT.contains(String.valueOf(folder.getFileName())) || folder.equals(scratch));
                return skipped ? FileVisitResult.SKIP_SUBTREE : visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isDirectory() || (attributes.isRegularFile() && Files.isReadable(file))) {
                    originals.put(inCopy(file), Original.of(attributes));
                    bytes += attributes.size();
                }
                if (originals.size() > MOST_FILES || bytes > MOST_BYTES) {
                    throw new InputException(
                            "Trials run in a copy of the project's folder, which has over 200,000 files or 4 GB. Clean it, or name one module as the project.");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path unreadableOrALoop, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    Path inCopy(Path path) {
        return path.startsWith(root) ? copy.resolve(root.relativize(path)) : path;
    }

    /** An argument or a property, with the copy in place of the project's folder. */
    String inCopy(String text) {
        return text.replaceAll(
                Pattern.quote(root.toString()) + "(?![\\w.-])", Matcher.quoteReplacement(copy.toString()));
    }

    Path temporaryFolder() {
        return temporary;
    }

    /** Undoes what the last run did. */
    void restore() throws IOException {
        FileUtils.cleanDirectory(Files.createDirectories(temporary).toFile());
        if (!watched.stream().allMatch(this::isAsMade)) {
            try (Stream<Path> files = Files.walk(Files.createDirectories(copy))) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Original original = originals.get(file);
                    if (original == null || original.isFolder() != Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                        Files.delete(file);
                    }
                }
            }
            copyWhatDiffers();
        }
    }

    private boolean isAsMade(Path file) {
        try {
            return Original.of(Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS))
                    .equals(made.get(file));
        } catch (IOException gone) {
            return false;
        }
    }

    private void copyWhatDiffers() throws IOException {
        for (Map.Entry<Path, Original> entry : originals.entrySet()) {
            Path file = entry.getKey();
            if (entry.getValue().isFolder()) {
                Files.createDirectories(file);
            } else if (!isAsMade(file)) {
                Files.copy(
                        root.resolve(copy.relativize(file)),
                        file,
                        StandardCopyOption.REPLACE_EXISTING,
                        StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        for (Map.Entry<Path, Original> entry : originals.entrySet()) {
            if (entry.getValue().isFolder()) {
                // A time in the past, as the clock may not have moved on by the next change.
                Files.setLastModifiedTime(entry.getKey(), entry.getValue().modified());
            }
            made.put(entry.getKey(), Original.of(Files.readAttributes(entry.getKey(), BasicFileAttributes.class)));
        }
    }
}
