package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.store.Journal;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the recording up to date with a run in which only the tests that need it have probes. */
final class RefreshJournal implements RunJournal {
    /** Today's code with probes. */
    private record Version(InstrumentedProgram probed, Recording.Run run, RecordedTestFactory factory) {}

    private final Journal journal;
    private @Nullable Version today;

    /** Until it has {@linkplain #instrument instrumented}, it keeps only outcomes and times. */
    RefreshJournal(Journal journal) {
        this.journal = journal;
    }

    InstrumentedProgram instrument(BuildSnapshot snapshot, Project project, Strategy strategy)
            throws IOException, InterruptedException {
        Optional<Recording> stored = journal.recording();
        InstrumentedProgram probed = snapshot.instrument(
                stored.map(recording -> recording.versions().values()).orElse(List.of()),
                stored.map(Recording::hasStates).orElse(strategy.weighsEvents()));
        Recording.Run run = snapshot.runOn(probed.program(), project.unseen());
        today = new Version(probed, run, new RecordedTestFactory(probed.program(), run, project, snapshot.inputs()));
        snapshot.addTo(journal);
        if (stored.isEmpty()) {
            journal.begin(probed.program(), run);
        } else {
            journal.add(probed.program());
        }
        return probed;
    }

    Recording.@Nullable Run completed() {
        return today == null ? null : today.run().completed();
    }

    @Override
    public void ranOnce(OnceOnlyTrace code) {
        journal.add(code);
    }

    @Override
    public void ended(ObservedTest run, boolean traced) {
        TestResult result = journal.toKeep(run.result(), run.warmUp(), true);
        if (traced && today != null) {
            journal.add(today.factory().of(run, result));
        } else {
            journal.update(result);
        }
    }

    /** Makes today's code the recording's, if no test is left whose trace may be out of date. */
    void advanceIfWhole(RunPlan plan, RunLog log, List<TestKey> programs) {
        Predicate<TestKey> holds =
                key -> plan.known(key).filter(test -> !test.outdated()).isPresent();
        List<TestKey> all = log.allKeys();
        if (today != null && all.stream().allMatch(holds.or(log::ran))) {
            journal.advance(
                    today.run().completed(),
                    Stream.concat(all.stream().filter(holds), programs.stream()).toList());
        }
    }
}
