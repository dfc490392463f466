package dev.barbell.source.rebuild;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Puts newly compiled classes into a build's own folders for a while, so that whatever a test reads there is today's
 * code. They are dated far back, so if Barbell is killed the build takes them for stale and compiles them again.
 */
final class ClassOverlay implements Closeable {
    private static final FileTime STALE = FileTime.from(Instant.parse("1990-01-01T00:00:00Z"));

    private record Original(ByteBuffer bytes, FileTime modified) {}

    private final Map<Path, Optional<Original>> originals = new LinkedHashMap<>();

    void write(Path file, byte[] bytes) throws IOException {
        remember(file);
        replace(file, bytes, STALE);
    }

    void delete(Path file) throws IOException {
        remember(file);
        Files.deleteIfExists(file);
    }

    private void remember(Path file) throws IOException {
        if (!originals.containsKey(file)) {
            originals.put(
                    file,
                    Files.exists(file)
                            ? Optional.of(new Original(
                                    ByteBuffer.wrap(Files.readAllBytes(file)), Files.getLastModifiedTime(file)))
                            : Optional.empty());
        }
    }

    /** No half-written class is ever left under its own name. */
    private static void replace(Path file, byte[] bytes, FileTime modified) throws IOException {
        Path temporary = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.createDirectories(file.getParent());
            Files.setLastModifiedTime(Files.write(temporary, bytes), modified);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Puts back what the build had made, except where another compiler has written since. */
    @Override
    public void close() throws IOException {
        // An interrupted thread could write no file.
        boolean interrupted = Thread.interrupted();
        try {
            for (Map.Entry<Path, Optional<Original>> entry : originals.entrySet()) {
                Path file = entry.getKey();
                if (Files.exists(file) && Files.getLastModifiedTime(file).equals(STALE)) {
                    Files.delete(file);
                }
                Original original = entry.getValue().orElse(null);
                if (original != null && !Files.exists(file)) {
                    replace(file, original.bytes().array(), original.modified());
                }
            }
            originals.clear();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
