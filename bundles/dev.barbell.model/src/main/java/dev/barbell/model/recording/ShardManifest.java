package dev.barbell.model.recording;

import dev.barbell.model.recording.Recording.Run;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The part that one shard had in a run. Tests go by their keys.
 *
 * @param number from 1 to {@code of}
 * @param snapshot the id of the files that it ran on
 * @param known all the suite's tests, as far as it knew them
 * @param own those that it answers for: it ran them, or said why not
 * @param run absent if it recorded nothing
 * @param failedOutsideTests the ids of such failures; absent in format 4
 * @param unselected those of its own that the build no longer selects; absent in format 4
 */
public record ShardManifest(
        int number,
        int of,
        String snapshot,
        List<TestKey> known,
        List<TestKey> own,
        @Nullable Run run,
        @Nullable List<String> failedOutsideTests,
        @Nullable List<TestKey> unselected) {
    public ShardManifest {
        Objects.requireNonNull(snapshot, "snapshot");
        known = List.copyOf(known);
        own = List.copyOf(own);
    }
}
