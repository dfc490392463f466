package dev.barbell.model.recording;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.barbell.model.program.Program;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a suite.
 *
 * @param versions those that the run or a trace names, and the newest, which is last, by version
 * @param snapshots those that the run or a test names, and the newest, which is last, by id
 * @param earlierPasses records that later runs on other inputs have replaced, the newest last
 * @param plan how far the run came, if it was stopped
 */
public record Recording(
        Run run,
        Map<String, Program> versions,
        Map<String, Snapshot> snapshots,
        List<RecordedTest> tests,
        List<RecordedTest> earlierPasses,
        List<OnceOnlyTrace> onceOnly,
        RecordingProgress plan) {
    public Recording {
        snapshots = ImmutableMap.copyOf(snapshots);
        earlierPasses = List.copyOf(earlierPasses);
        versions = ImmutableMap.copyOf(versions);
        tests = List.copyOf(tests);
        onceOnly = List.copyOf(onceOnly);
    }

    /**
     * The last recording run, or the last run that brought every test up to date.
     *
     * @param sourceRoots the folders of main and test code, relative to the project
     * @param sourcesDigest of the Java files in those folders. A campaign's file names its code by it
     * @param unseen what the run could not see, in sentences
     * @param complete false if it was stopped before its last test
     */
    public record Run(
            String codeVersion,
            @Nullable String snapshot,
            List<String> sourceRoots,
            String sourcesDigest,
            List<String> unseen,
            boolean complete) {
        public Run {
            Objects.requireNonNull(codeVersion, "codeVersion");
            Objects.requireNonNull(sourcesDigest, "sourcesDigest");
            sourceRoots = List.copyOf(sourceRoots);
            unseen = List.copyOf(unseen);
        }

        public Run completed() {
            return new Run(codeVersion, snapshot, sourceRoots, sourcesDigest, unseen, true);
        }
    }

    public Program program() {
        return version(run.codeVersion());
    }

    /** The files that the run saw. */
    public Optional<Snapshot> snapshot() {
        return Optional.ofNullable(run.snapshot()).map(snapshots::get);
    }

    /** Whether that is the snapshot of its run, and no later one has been seen. */
    public boolean isAt(Snapshot snapshot) {
        return snapshot.id().equals(run.snapshot())
                && snapshot.id().equals(Iterables.getLast(snapshots.keySet(), null));
    }

    public Program version(String version) {
        return Objects.requireNonNull(versions.get(version), version);
    }

    /** Whether it was made with data states, which later runs then keep up. */
    public boolean hasStates() {
        return tests.stream()
                .flatMap(test -> test.coverage().traces())
                .anyMatch(trace -> trace.entries().hasStates());
    }

    public TestIds ids() {
        return new TestIds(tests.stream().map(RecordedTest::test).toList());
    }
}
