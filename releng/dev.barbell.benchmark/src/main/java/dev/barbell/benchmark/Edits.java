package dev.barbell.benchmark;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Files that have been written over, until it is closed. */
final class Edits implements Closeable {
    private final Map<Path, byte[]> originals = new HashMap<>();

    static Edits of(Map<Path, byte[]> contents) throws IOException {
        Edits edits = new Edits();
        for (Map.Entry<Path, byte[]> file : contents.entrySet()) {
            edits.write(file.getKey(), file.getValue());
        }
        return edits;
    }

    void write(Path file, byte[] content) throws IOException {
        originals.putIfAbsent(file, Files.readAllBytes(file));
        Files.write(file, content);
    }

    @Override
    public void close() throws IOException {
        for (Map.Entry<Path, byte[]> original : originals.entrySet()) {
            Files.write(original.getKey(), original.getValue());
        }
    }
}
