package dev.barbell.core.run;

import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.analysis.ProbeGap;
import dev.barbell.core.change.ChangeDetector;
import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.ProgramRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.core.store.Journal;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Instruments a project that has just been built, and records on it. */
public record SuiteRecorder(RunContext plain, Journal journal) {
    private static final String PROGRAMS_ONLY =
            "Only programs that were run by hand are recorded. Record the tests to add them.";

    public RunReport resume() throws IOException, InterruptedException {
        Recording last = journal.recording().orElseThrow();
        ChangeImpact impact = new ChangeDetector(plain.store(), last).scan(null);
        if (impact.isStale() || impact.hasMovedLines()) {
            throw new InputException(
                    "The sources have changed since the recording was stopped, so it cannot be resumed. Record all the tests again.");
        }
        return recordTests(last.plan(), last.hasStates(), true);
    }

    /**
     * Leaves out the tests that an earlier run has done, if they ran on the same classes.
     *
     * @param serial whether to switch off JUnit's parallel mode in the build, so that each test has a trace of its own
     */
    public RunReport recordTests(RecordingProgress earlier, boolean states, boolean serial)
            throws IOException, InterruptedException {
        Project project = plain.project();
        Build build = project.build();
        TestPatterns narrowing = plain.settings().testPatterns();
        SuiteRoutes suites = build == null
                ? SuiteRoutes.declaredIn(project, narrowing)
                : SuiteRoutes.unknown("there was no recording", narrowing);
        suites.refuseNone(plain);
        BuildSnapshot snapshot = new BuildSnapshot(plain, suites, null, journal.recording());
        InstrumentedProgram probed = snapshot.instrument(List.of(), states);
        Program program = probed.program();
        boolean resumes = !earlier.done().isEmpty()
                && journal.recording().orElseThrow().run().codeVersion().equals(program.version());
        Recording.Run run = snapshot.runOn(program, project.unseen());
        Runnable begin = () -> {
            snapshot.addTo(journal);
            journal.begin(program, run);
        };
        LaunchCache launches = build == null ? null : new LaunchCache(plain.root(), project, build);
        if (launches != null) {
            launches.clear();
        }
        PlanExecutor executor = new PlanExecutor(
                resumes ? planAfter(earlier, suites) : RunPlanner.planRecording(suites, List.of(), BuildFailures.NONE),
                plain,
                plain.with(probed),
                new RecordingJournal(
                        journal,
                        new RecordedTestFactory(program, run, project, snapshot.inputs()),
                        begin,
                        resumes ? earlier : RecordingProgress.NONE),
                launches,
                snapshot.inputs()::launched);
        long start = System.nanoTime();
        RunLog log = executor.execute(serial, snapshot.snapshot().id());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        snapshot.settle(journal);
        if (log.runs().isEmpty() && !resumes) {
            throw plain.noTests();
        } else if (serial && log.entries().isEmpty() && !resumes) {
            throw new InputException("No test has run. "
                    + log.runs().get(0).result().failure() + " The output is " + plain.whereOutputIs() + ".");
        } else if (executor.isWhole() && (resumes || !log.entries().isEmpty())) {
            journal.complete();
        }
        List<String> notes =
                new ArrayList<>(serial ? List.of() : executor.route().stream().toList());
        if (resumes) {
            notes.add("Resumed after " + NumberFormats.count(earlier.done().size(), "test method") + ".");
        }
        notes.addAll(executor.notes());
        notes.addAll(project.unseen());
        return RunReport.of(log.runs(), time, probed, notes);
    }

    /** A class whose tests run together and that was stopped halfway starts again. */
    private RunPlan planAfter(RecordingProgress earlier, SuiteRoutes suites) {
        Recording last = journal.recording().orElseThrow();
        Set<TestKey> done = Set.copyOf(earlier.done());
        return RunPlanner.planRecording(
                suites,
                last.tests().stream()
                        .filter(test -> done.contains(test.test().key()))
                        .toList(),
                BuildFailures.read(plain.store(), last));
    }

    public RunReport recordProgram(ProgramCase launch) throws IOException, InterruptedException {
        BuildSnapshot snapshot = new BuildSnapshot(
                plain,
                SuiteRoutes.unknown("no test is to run", new TestPatterns(List.of(), List.of())),
                null,
                journal.recording());
        InstrumentedProgram probed = snapshot.instrument(
                List.of(), journal.recording().filter(Recording::hasStates).isPresent());
        Program program = probed.program();
        Recording.Run run = snapshot.runOn(program, List.of(PROGRAMS_ONLY)).completed();
        RecordedTest test = new ProgramRunner(plain.with(probed), launch).run();
        if (journal.recording().stream()
                .flatMap(recording -> recording.tests().stream())
                .allMatch(each -> each.test().isProgram())) {
            snapshot.addTo(journal);
            journal.begin(program, run);
        } else {
            journal.add(program);
        }
        journal.add(test);
        TestResult result = test.result();
        return new RunReport(
                List.of(new RunReport.Ran(result.test().name(), result, List.of(), FailureClues.NONE)),
                ExecutionCounts.of(result.outcome()),
                Duration.ofNanos(result.nanos()),
                probed.parseTime(),
                ProbeGap.in(program),
                OmittedTests.NOTHING,
                List.of());
    }
}
