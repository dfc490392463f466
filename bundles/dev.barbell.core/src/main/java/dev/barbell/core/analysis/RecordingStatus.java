package dev.barbell.core.analysis;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far the last recording came. {@code flaky} has the ids of the tests that have lately failed by chance. */
public record RecordingStatus(boolean complete, List<Row> tests, List<String> flaky) {
    public static final String NOT_RUN = "not run";

    /** The state is an outcome, or {@link #NOT_RUN}. */
    public record Row(String id, String state) {}

    public static RecordingStatus of(Recording recording) {
        TestIds ids = recording.ids();
        Set<TestKey> done = Set.copyOf(recording.plan().done());
        boolean complete = recording.run().complete();
        Stream<Row> ended = recording.tests().stream()
                .filter(test -> complete || done.contains(test.test().key()))
                .map(test ->
                        new Row(ids.of(test.test()), test.result().outcome().label()));
        Stream<Row> waiting = recording.plan().notRun().stream().map(key -> new Row(key.name(), NOT_RUN));
        return new RecordingStatus(
                complete,
                Stream.concat(ended, waiting).toList(),
                recording.tests().stream()
                        .filter(test -> test.result().history().flaky() != 0)
                        .map(test -> ids.of(test.test()))
                        .toList());
    }

    public List<String> notRun() {
        return tests.stream()
                .filter(row -> row.state().equals(NOT_RUN))
                .map(Row::id)
                .toList();
    }

    public Optional<String> resumesAt() {
        return notRun().stream().findFirst();
    }

    public String sentence() {
        String counts = tests.stream()
                .collect(Collectors.groupingBy(Row::state, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "));
        if (complete) {
            return "The last recording is complete: " + counts + ".";
        }
        return "The last recording was stopped early" + (counts.isEmpty() ? "" : ": " + counts) + ". Resume it to go on"
                + resumesAt()
                        .map(test -> " from " + ShortNames.withoutPackages(test))
                        .orElse("") + ".";
    }
}
