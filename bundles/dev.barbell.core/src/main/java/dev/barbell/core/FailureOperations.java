package dev.barbell.core;

import dev.barbell.core.analysis.FailureAnalysis;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.StoredFailures;
import dev.barbell.core.change.ChangeDetector;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.core.diagnosis.FailureDiagnoser;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.Settings;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.run.SuiteObserver;
import dev.barbell.core.store.Journal;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells why the tests of a session's project have failed. */
public final class FailureOperations {
    /** Each takes several JVMs, and further failures mostly have the same causes. */
    private static final int MOST_RERUN = 5;

    /** {@code notes} say what it did not look into. */
    public record Report(List<Diagnosis> failures, List<String> notes) {}

    private final ProjectSession session;
    private final TestOperations tests;

    FailureOperations(ProjectSession session, BuildHost host) {
        this.session = session;
        tests = session.tests(host);
    }

    /** Of the failures of the last run, or of the one test named. After further edits, the affected tests run first. */
    public Report why(@Nullable String test) throws IOException, InterruptedException {
        List<String> notes = new ArrayList<>();
        if (!hasFailedOnTodaysFiles()) {
            tests.run(RunRequest.of(OrderRequest.USUAL, RunRequest.Flag.AFFECTED));
            notes.add("No failure of today's code was stored, so the affected tests ran first.");
        }
        try (Closeable lock = session.lock();
                ScratchFolder scratch = ScratchFolder.create();
                Journal journal = new Journal(session.store())) {
            Recording recording = journal.recording().orElseThrow(() -> new NoTestsException("the project"));
            StoredFailures stored = new StoredFailures(session.store(), recording);
            RecordedTest named = test == null ? null : new NameLookup(recording).test(test);
            List<RecordedTest> failed = stored.tests().stream()
                    .filter(each -> named == null || each.test().equals(named.test()))
                    .toList();
            stored.suites()
                    .forEach(suite -> notes.add(
                            "The tests of " + suite + " have failed outside any test. 'barbell run' shows how."));
            if (failed.size() > MOST_RERUN) {
                notes.add("Only the first " + MOST_RERUN + " failures were run again. Name another with --test.");
            }
            List<Diagnosis> diagnoses = failed.isEmpty() ? List.of() : diagnose(recording, failed, scratch.folder());
            diagnoses.stream()
                    .filter(each -> each.cause() == Diagnosis.Cause.CHANCE)
                    .forEach(each -> journal.update(each.result().asFlaky()));
            journal.commit();
            return new Report(diagnoses, notes);
        }
    }

    /** Whether there are failures, and each is of today's files. */
    private boolean hasFailedOnTodaysFiles() throws IOException {
        Recording recording = session.store().read().orElse(null);
        if (recording == null) {
            return false;
        }
        Map<String, String> today = todaysFiles(recording).digests();
        List<String> snapshots = new StoredFailures(session.store(), recording)
                .tests().stream()
                        .map(test -> String.valueOf(test.lastRun().snapshot()))
                        .distinct()
                        .toList();
        return !snapshots.isEmpty()
                && snapshots.stream()
                        .map(recording.snapshots()::get)
                        .allMatch(snapshot -> snapshot != null
                                && snapshot.differingFrom(today).findAny().isEmpty());
    }

    private WorkingTree todaysFiles(Recording recording) throws IOException {
        return new ChangeDetector(session.store(), recording).tree().scan();
    }

    private List<Diagnosis> diagnose(Recording recording, List<RecordedTest> failed, Path scratch)
            throws IOException, InterruptedException {
        FailureAnalysis analysis = new FailureAnalysis(recording, todaysFiles(recording));
        TestIds ids = recording.ids();
        CompiledProject compiled = tests.compile(true, scratch);
        try (Project project = compiled.project()) {
            Settings settings = session.settings();
            RunContext context = tests.context(
                            SuiteObserver.withSuites(tests.context(project, settings, scratch)), settings, scratch)
                    .unheard();

            List<Diagnosis> diagnoses = new ArrayList<>();
            for (RecordedTest test : failed) {
                boolean replayable = compiled.canReplay(test.test().suite());
                FailureDiagnoser diagnoser = new FailureDiagnoser(recording, ids, test, analysis.of(test.result()));
                diagnoses.add(
                        diagnoses.size() < MOST_RERUN
                                ? diagnoser.byReruns(context, replayable)
                                : diagnoser.withoutReruns());
            }
            return diagnoses;
        }
    }
}
