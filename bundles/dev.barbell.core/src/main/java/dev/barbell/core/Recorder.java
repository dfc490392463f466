package dev.barbell.core;

import dev.barbell.core.export.Figures;
import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.ProgramRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Tally;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.Instrumenter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** Instruments a project that has just been built, and records on it. */
final class Recorder {
    private static final String PROGRAMS_ONLY =
            "Only programs that were run by hand are recorded. Record the tests to add them.";

    private final Path root;
    private final RunContext plain;
    private final Journal journal;
    private final List<String> folders;
    private final String digest;

    Recorder(Path root, RunContext plain, Journal journal) throws IOException {
        this.root = root;
        this.plain = plain;
        this.journal = journal;
        folders = plain.project().sourceFolders().stream()
                .map(folder -> SourceFiles.relative(root, folder))
                .toList();
        digest = SourceFiles.digest(root, folders);
    }

    private InstrumentedProgram instrument() throws IOException, InterruptedException {
        Path cache = new Store(root).cache().resolve("classes");
        return new Instrumentation(plain.host().progress())
                .of(
                        plain.project(),
                        new Instrumenter(
                                root, cache, plain.scratch(), plain.jars().probes()));
    }

    RunReport resume() throws IOException, InterruptedException {
        Recording last = journal.recording().orElseThrow();
        if (!last.run().sourcesDigest().equals(digest)) {
            throw new InputException(
                    "The sources have changed since the recording was stopped, so it cannot be resumed. Record all the tests again.");
        }
        return recordTests(last.plan());
    }

    /** Leaves out the tests that an earlier run has done, if they ran on the same classes. */
    RunReport recordTests(Plan earlier) throws IOException, InterruptedException {
        Project project = plain.project();
        List<Suite> suites = Suite.allOf(project, root);
        InstrumentedProgram probed = instrument();
        Program program = probed.program();
        boolean resumes = !earlier.done().isEmpty()
                && journal.recording().orElseThrow().run().codeVersion().equals(program.version());
        Recording.Run run = new Recording.Run(program.version(), folders, digest, project.unseen(), false);
        long start = System.nanoTime();
        Collection<TestRun> runs =
                new RecordingRun(root, plain.with(probed), run, resumes ? earlier : Plan.NONE, journal).record(suites);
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

    RunReport recordProgram(ProgramCase launch) throws IOException, InterruptedException {
        InstrumentedProgram probed = instrument();
        Program program = probed.program();
        RecordedTest test = new ProgramRunner(plain.with(probed), launch).run();
        if (journal.recording().stream()
                .flatMap(recording -> recording.tests().stream())
                .allMatch(each -> each.test().isProgram())) {
            journal.begin(program, new Recording.Run(program.version(), folders, digest, List.of(PROGRAMS_ONLY), true));
        } else {
            journal.add(program);
        }
        TestResult result = StoredResults.portable(test.result(), root);
        journal.add(new RecordedTest(result, test.footprint()));
        return new RunReport(
                List.of(new RunReport.Ran(result.test().name(), result)),
                Tally.of(result.outcome()),
                Duration.ofNanos(result.nanos()),
                probed.parseTime(),
                Gap.in(program),
                List.of());
    }
}
