package dev.barbell.core.store;

import com.google.common.collect.ImmutableMap;
import com.google.gson.Gson;
import dev.barbell.core.io.BoundedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the last finished run did, for a summary that is written later.
 *
 * @param failures the first line of each, by its test's id
 * @param sentences on what it ran and left out
 */
public record LastRun(Map<String, String> failures, List<String> sentences) {
    private static final int MOST_MEGABYTES = 64;

    private record StoredLastRun(Map<String, String> failures, List<String> sentences) {}

    private static final RecordCopier<LastRun, StoredLastRun> COPIER =
            new RecordCopier<>(LastRun.class, StoredLastRun.class);

    public LastRun {
        failures = ImmutableMap.copyOf(failures);
        sentences = List.copyOf(sentences);
    }

    /** Nothing if it is absent or damaged. */
    public static Optional<LastRun> read(Store store) {
        try {
            return Optional.of(COPIER.toModel(new BoundedReader(
                            store.lastRun().toString(), MOST_MEGABYTES, "Delete it.")
                    .read(store.lastRun(), in -> new Gson().fromJson(BoundedReader.text(in), StoredLastRun.class))));
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** For the start of a run, so that one that breaks off is not taken for the one before. */
    public static void forget(Store store) throws IOException {
        Files.deleteIfExists(store.lastRun());
    }

    public void write(Store store) throws IOException {
        Files.write(
                store.lastRun(),
                RecordingLine.JSON.toJson(COPIER.toStored(this)).getBytes(StandardCharsets.UTF_8));
    }
}
