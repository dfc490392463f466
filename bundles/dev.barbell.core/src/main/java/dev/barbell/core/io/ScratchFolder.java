package dev.barbell.core.io;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** A temporary folder. Files that hold absolute paths go here, and never into the project. */
public final class ScratchFolder implements AutoCloseable {
    private static final String PREFIX = "barbell-scratch";
    private static final String LOCK = ".lock";

    private final Path folder;
    private final ExclusiveLock lock;

    private ScratchFolder(Path folder, ExclusiveLock lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** Also deletes those that a killed Barbell has left. */
    public static ScratchFolder create() throws IOException {
        Path folder = Files.createTempDirectory(PREFIX).toRealPath();
        ScratchFolder scratch =
                new ScratchFolder(folder, ExclusiveLock.tryOn(folder, LOCK).orElseThrow());
        // Another Barbell takes a folder for abandoned only once it has this.
        Files.createFile(folder.resolve(".locked"));
        try (DirectoryStream<Path> others = Files.newDirectoryStream(folder.resolveSibling(""), PREFIX + "*")) {
            others.forEach(other -> deleteIfAbandoned(other, folder));
        }
        return scratch;
    }

    private static void deleteIfAbandoned(Path other, Path own) {
        try {
            if (Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
                    && Files.getOwner(other).equals(Files.getOwner(own))
                    && Files.exists(other.resolve(".locked"))) {
                Optional<ExclusiveLock> free = ExclusiveLock.tryOn(other, LOCK);
                if (free.isPresent()) {
                    new ScratchFolder(other, free.get()).close();
                }
            }
        } catch (IOException deletedMeanwhile) {
            // Another Barbell has had the same idea.
        }
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(folder.resolve(".locked"));
        lock.close();
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
