package dev.barbell.core.run;

import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.ProgramRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Journal;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Tally;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.text.Figures;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** Instruments a project that has just been built, and records on it. */
public record Recorder(Path root, RunContext plain, Journal journal) {
    private static final String PROGRAMS_ONLY =
            "Only programs that were run by hand are recorded. Record the tests to add them.";

    public RunReport resume() throws IOException, InterruptedException {
        Recording last = journal.recording().orElseThrow();
        if (!last.run()
                .sourcesDigest()
                .equals(SourceFiles.digest(root, last.run().sourceRoots()))) {
            throw new InputException(
                    "The sources have changed since the recording was stopped, so it cannot be resumed. Record all the tests again.");
        }
        return recordTests(last.plan(), last.hasStates());
    }

    /** Leaves out the tests that an earlier run has done, if they ran on the same classes. */
    public RunReport recordTests(Plan earlier, boolean states) throws IOException, InterruptedException {
        Project project = plain.project();
        List<Suite> suites = Suite.allOf(project, root);
        Inventory inventory = new Inventory(root, plain, suites, null);
        InstrumentedProgram probed = inventory.instrument(List.of(), states);
        Program program = probed.program();
        boolean resumes = !earlier.done().isEmpty()
                && journal.recording().orElseThrow().run().codeVersion().equals(program.version());
        Recording.Run run = inventory.runOn(program, project.unseen());
        Runnable begin = () -> {
            inventory.addTo(journal);
            journal.begin(program, run);
        };
        Footprints footprints = new Footprints(root, program, run, suites);
        long start = System.nanoTime();
        Collection<TestRun> runs = new RecordingRun(
                        plain.with(probed), footprints, begin, resumes ? earlier : Plan.NONE, journal)
                .record(suites);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        if (runs.isEmpty() && !resumes) {
            throw Suite.noTests(project, root);
        }
        journal.complete();
        RunReport report = RunReport.of(runs, time, probed, project.unseen());
        return resumes
                ? report.withNote(
                        "Resumed after " + Figures.count(earlier.done().size(), "test method") + ".")
                : report;
    }

    public RunReport recordProgram(ProgramCase launch) throws IOException, InterruptedException {
        Inventory inventory = new Inventory(root, plain, List.of(), null);
        InstrumentedProgram probed = inventory.instrument(
                List.of(), journal.recording().filter(Recording::hasStates).isPresent());
        Program program = probed.program();
        Recording.Run run = inventory.runOn(program, List.of(PROGRAMS_ONLY)).completed();
        RecordedTest test = new ProgramRunner(plain.with(probed), launch).run();
        if (journal.recording().stream()
                .flatMap(recording -> recording.tests().stream())
                .allMatch(each -> each.test().isProgram())) {
            inventory.addTo(journal);
            journal.begin(program, run);
        } else {
            journal.add(program);
        }
        TestResult result = StoredResults.portable(test.result(), root);
        journal.add(new RecordedTest(result, test.footprint()));
        return new RunReport(
                List.of(new RunReport.Ran(result.test().name(), result, "")),
                Tally.of(result.outcome()),
                Duration.ofNanos(result.nanos()),
                probed.parseTime(),
                Gap.in(program),
                LeftOut.NOTHING,
                List.of());
    }
}
