package dev.barbell.core.store;

import com.google.gson.Gson;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The recorded tests that the build or the settings no longer select. They stay recorded, and cover nothing. */
public record UnselectedTests(Store store) {
    private static final int MOST_MEGABYTES = 64;

    /** None if the file is absent. */
    public Set<TestKey> read() {
        try {
            return Set.copyOf(RecordingLine.keysIn(List.of(new BoundedReader(
                            store.unselectedTests().toString(), MOST_MEGABYTES, "Delete it.")
                    .read(
                            store.unselectedTests(),
                            in -> new Gson().fromJson(BoundedReader.text(in), String[].class)))));
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Set.of();
        }
    }

    /** The caller holds the store's lock. */
    public void write(Set<TestKey> tests) throws IOException {
        if (tests.isEmpty()) {
            Files.deleteIfExists(store.unselectedTests());
        } else {
            AtomicFiles.replace(
                    store.unselectedTests(),
                    store.cache().resolve("unselected.new"),
                    out -> out.write(new Gson()
                            .toJson(RecordingLine.spelled(new TreeSet<>(tests)))
                            .getBytes(StandardCharsets.UTF_8)));
        }
    }
}
