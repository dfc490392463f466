package dev.barbell.core.store;

import dev.barbell.core.host.InputException;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.recording.Snapshot;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The Java files that the tests ran on, by digest, so that later versions can be compared with them. */
public final class SourceTexts {
    private static final BoundedReader READER = new BoundedReader("A stored source", 16, "");

    private final Path folder;

    public SourceTexts(Store store) {
        folder = store.texts();
    }

    public boolean has(String digest) {
        return Files.exists(folder.resolve(digest));
    }

    public void add(String digest, String text) {
        try {
            Path temporary = Files.createDirectories(folder).resolve("new");
            try (Writer out = new OutputStreamWriter(
                    new GZIPOutputStream(Files.newOutputStream(temporary)), StandardCharsets.UTF_8)) {
                out.write(text);
            }
            Files.move(temporary, folder.resolve(digest), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }

    /** Nothing if it is lost or damaged, which only makes the whole file count as changed. */
    public Optional<String> read(String digest) {
        try {
            // Any other name could lead out of the folder.
            return digest.matches("\\p{XDigit}+")
                    ? Optional.of(READER.unpack(
                            folder.resolve(digest), in -> new String(in.readAllBytes(), StandardCharsets.UTF_8)))
                    : Optional.empty();
        } catch (IOException | InputException lost) {
            return Optional.empty();
        }
    }

    void keepOnly(Collection<Snapshot> snapshots) {
        Set<String> named = snapshots.stream()
                .flatMap(snapshot -> snapshot.files().values().stream())
                .collect(Collectors.toSet());
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            for (Path file : files.filter(
                            file -> !named.contains(file.getFileName().toString()))
                    .toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
