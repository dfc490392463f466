package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.store.Journal;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the recording up to date with a run in which only the tests that need it have probes. */
final class RefreshJournal implements RunJournal {

    private final Journal journal;
    private @Nullable ProbedVersion today;

    /** Until it has {@linkplain #begin begun}, it keeps only outcomes and times. */
    RefreshJournal(Journal journal) {
        this.journal = journal;
    }

    void begin(BuildSnapshot snapshot, ProbedVersion version) {
        today = version;
        snapshot.addTo(journal);
        if (version.isFirst()) {
            journal.begin(version.program(), version.run());
        } else {
            journal.add(version.program());
        }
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

    /** Makes today's code the recording's, if no selected test is left whose trace may be out of date. */
    void advanceIfWhole(RunPlan plan, RunLog log, List<TestKey> programs, Set<TestKey> unselected) {
        Predicate<TestKey> holds =
                key -> plan.known(key).filter(test -> !test.outdated()).isPresent();
        List<TestKey> all = log.allKeys();
        if (today != null && all.stream().allMatch(holds.or(log::ran).or(unselected::contains))) {
            journal.advance(
                    today.run().completed(),
                    Stream.concat(all.stream().filter(holds), programs.stream()).toList());
        }
    }
}
