package dev.barbell.model.recording;

import java.util.List;
import java.util.Set;

/**
 * How far a recording that was stopped had come. Tests go by their keys.
 *
 * @param planned those that had been found by then, in the order in which they run
 */
public record RecordingProgress(List<TestKey> planned, List<TestKey> done) {
    public static final RecordingProgress NONE = new RecordingProgress(List.of(), List.of());

    public RecordingProgress {
        planned = List.copyOf(planned);
        done = List.copyOf(done);
    }

    public List<TestKey> notRun() {
        Set<TestKey> ended = Set.copyOf(done);
        return planned.stream().filter(key -> !ended.contains(key)).toList();
    }
}
