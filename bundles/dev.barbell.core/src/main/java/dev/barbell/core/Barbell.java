package dev.barbell.core;

import dev.barbell.core.host.Host;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnerJars;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.Instrumenter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The use cases that run a project's tests. Each throws InputException for what the user can put right, and
 * CancellationException when cancelled. Tests that had finished by then are kept.
 *
 * @param root the project's folder, which holds the stored data
 */
public record Barbell(Path root, ProjectLoader loader, Host host) {
    private interface Work {
        RunReport with(RunContext context, Journal journal) throws IOException, InterruptedException;
    }

    /** Runs every test with probes, in the build's own order. */
    public RunReport record() throws IOException, InterruptedException {
        return withProject(this::record);
    }

    /** Ranks the tests, after recording them if there is no recording. */
    public Ranking rank() throws IOException, InterruptedException {
        Rankings rankings = new Rankings(root);
        Optional<Ranking> ranking = rankings.read(host.progress());
        if (ranking.isEmpty()) {
            record();
            ranking = rankings.read(host.progress());
        }
        return ranking.orElseThrow();
    }

    /** Runs every test in the ranked order, without probes. With no recording there is no order, so it records. */
    public RunReport run() throws IOException, InterruptedException {
        Optional<Ranking> ranking = new Rankings(root).read(host.progress());
        if (ranking.isEmpty()) {
            RunReport recorded = record();
            List<String> notes = new ArrayList<>(recorded.notes());
            notes.add(0, "There was no recording, so every test ran in the build's order and was recorded.");
            return new RunReport(recorded.tests(), recorded.tally(), recorded.testTime(), recorded.gaps(), notes);
        }
        return withProject((context, journal) -> run(ranking.get(), context, journal));
    }

    private RunReport withProject(Work work) throws IOException, InterruptedException {
        Store store = new Store(root);
        try (Closeable lock = store.lock();
                Scratch scratch = Scratch.create();
                Journal journal = new Journal(store)) {
            Project project = loader.load(scratch.folder(), host.progress());
            Path log = store.cache().resolve("test-output.log");
            Files.deleteIfExists(log);
            RunnerJars jars = RunnerJars.unpack(scratch.folder());
            RunReport report = work.with(new RunContext(project, null, jars, scratch.folder(), log, host), journal);
            if (report.tests().isEmpty()) {
                throw Suite.noTests(project, root);
            }
            host.progress().stage("Saving", Progress.UNKNOWN);
            journal.commit();
            return report;
        }
    }

    private RunReport record(RunContext plain, Journal journal) throws IOException, InterruptedException {
        Project project = plain.project();
        List<Suite> suites = Suite.allOf(project, root);
        List<String> folders = project.sourceFolders().stream()
                .map(folder -> SourceFiles.relative(root, folder))
                .toList();
        String digest = SourceFiles.digest(root, folders);
        Path cache = new Store(root).cache().resolve("classes");
        InstrumentedProgram probed = new Instrumentation(host.progress())
                .of(
                        project,
                        new Instrumenter(
                                root, cache, plain.scratch(), plain.jars().probes()));
        Recording.Run run = new Recording.Run(probed.program().version(), folders, digest, project.unseen(), false);

        long start = System.nanoTime();
        Collection<TestRun> runs =
                new RecordingRun(root, plain.with(probed), probed.program(), run, journal).record(suites);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        if (!runs.isEmpty()) {
            journal.complete();
        }
        return RunReport.of(runs, time, Gap.in(probed.program()), project.unseen());
    }

    private RunReport run(Ranking ranking, RunContext context, Journal journal)
            throws IOException, InterruptedException {
        List<Suite> suites = Suite.allOf(context.project(), root);
        List<String> order =
                ranking.analysis().getTests().stream().map(RankedTest::getKey).toList();
        long start = System.nanoTime();
        Collection<TestRun> runs;
        try (OrderedRun ordered = new OrderedRun(context)) {
            runs = ordered.run(suites, order, test -> journal.update(StoredResults.portable(test.result(), root)));
        }
        return RunReport.of(runs, Duration.ofNanos(System.nanoTime() - start), List.of(), ranking.notes());
    }
}
