package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.store.Journal;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import java.util.ArrayList;
import java.util.List;

/** Stores a new recording. It starts with the first test, so a run that finds none loses nothing. */
final class RecordingJournal implements RunJournal {
    private final Journal journal;
    private final RecordedTestFactory factory;
    private final List<Runnable> beforeFirstTest = new ArrayList<>();
    private boolean begun;

    /** {@code earlier} is how far the run that this one resumes had come. */
    RecordingJournal(Journal journal, RecordedTestFactory factory, Runnable begin, RecordingProgress earlier) {
        this.journal = journal;
        this.factory = factory;
        beforeFirstTest.addAll(List.of(begin, () -> journal.add(earlier)));
    }

    private void write(Runnable entry) {
        if (begun) {
            entry.run();
        } else {
            beforeFirstTest.add(entry);
        }
    }

    @Override
    public void planned(List<RunnableTest> tests) {
        List<TestKey> keys = tests.stream()
                .filter(test -> !test.isStandIn())
                .map(test -> test.test().key())
                .toList();
        write(() -> journal.add(new RecordingProgress(keys, List.of())));
    }

    @Override
    public void ranOnce(OnceOnlyTrace code) {
        write(() -> journal.add(code));
    }

    @Override
    public void ended(ObservedTest run, boolean traced) {
        if (!begun) {
            begun = true;
            beforeFirstTest.forEach(Runnable::run);
        }
        TestResult result = journal.toKeep(run.result(), run.warmUp(), false);
        if (traced) {
            journal.add(factory.of(run, result));
        } else {
            journal.update(result);
        }
    }
}
