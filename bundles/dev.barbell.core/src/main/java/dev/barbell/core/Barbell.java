package dev.barbell.core;

import dev.barbell.core.export.Figures;
import dev.barbell.core.host.Host;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnerJars;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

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

    private interface Reading<T> {
        Optional<T> read() throws IOException;
    }

    /** Runs every test with probes, in the build's own order. */
    public RunReport record() throws IOException, InterruptedException {
        return withProject((context, journal) -> new Recorder(root, context, journal).recordTests(Plan.NONE));
    }

    /** Records the tests that a stopped recording did not get to. With no recording at all, that is every test. */
    public RunReport resume() throws IOException, InterruptedException {
        Optional<Recording> last = new Store(root).read();
        if (last.isEmpty()) {
            return record();
        } else if (last.get().run().complete()) {
            return RunReport.of(
                    List.of(),
                    Duration.ZERO,
                    null,
                    List.of("The last recording is complete, so there was nothing to resume."));
        }
        return withProject((context, journal) -> new Recorder(root, context, journal).resume());
    }

    /** Runs a program with probes, and adds it to the recording as a test case. */
    public RunReport record(ProgramCase program) throws IOException, InterruptedException {
        return withProject((context, journal) -> new Recorder(root, context, journal).recordProgram(program));
    }

    /** Ranks the tests, after recording them if there is no recording. */
    public Ranking rank() throws IOException, InterruptedException {
        return recordedIfNeeded(() -> new Rankings(root).read(host.progress()));
    }

    /** Reads the recording, after making one if there is none with paths in it. */
    public Findings findings() throws IOException, InterruptedException {
        return recordedIfNeeded(() -> Findings.read(root, host.progress()));
    }

    private <T> T recordedIfNeeded(Reading<T> reading) throws IOException, InterruptedException {
        Optional<T> result = reading.read();
        if (result.isEmpty()) {
            record();
            result = reading.read();
        }
        return result.orElseThrow(() ->
                new InputException("The project has no method that Barbell could read. Recording lists the causes."));
    }

    /** Runs every test in the ranked order, without probes. With no recording there is no order, so it records. */
    public RunReport run() throws IOException, InterruptedException {
        return run(key -> true);
    }

    /** The same for the tests whose keys are wanted. */
    public RunReport run(Predicate<String> wanted) throws IOException, InterruptedException {
        Optional<Ranking> ranking = new Rankings(root).read(host.progress());
        if (ranking.isEmpty()) {
            return record().withNote(
                            "There was no recording, so every test ran in the build's order and was recorded.");
        }
        return withProject((context, journal) -> run(ranking.get(), wanted, context, journal));
    }

    /** Leaves out the redundant tests, unless the code has changed since they were judged. */
    public RunReport runWithoutRedundant() throws IOException, InterruptedException {
        Optional<Findings> findings = Findings.read(root, host.progress());
        if (findings.isEmpty() || findings.get().ranking().stale()) {
            return run().withNote("No test was left out, as there were no verdicts on this code.");
        }
        Set<String> skipped = findings.get().skippable();
        return run(key -> !skipped.contains(key))
                .withNote("Left out " + Figures.count(skipped.size(), "redundant test method") + ".");
    }

    private RunReport withProject(Work work) throws IOException, InterruptedException {
        Store store = new Store(root);
        Settings settings = Settings.of(root);
        try (Closeable lock = store.lock();
                Scratch scratch = Scratch.create();
                Journal journal = new Journal(store)) {
            Project project = loader.load(scratch.folder(), host.progress());
            Path log = store.cache().resolve("test-output.log");
            Files.deleteIfExists(log);
            RunnerJars jars = RunnerJars.unpack(scratch.folder());
            Duration timeLimit = host.timeLimit().orElse(settings.timeLimit());
            RunReport report =
                    work.with(new RunContext(project, null, jars, scratch.folder(), log, timeLimit, host), journal);
            host.progress().stage("Saving", Progress.UNKNOWN);
            journal.commit();
            return report;
        }
    }

    private RunReport run(Ranking ranking, Predicate<String> wanted, RunContext context, Journal journal)
            throws IOException, InterruptedException {
        List<Suite> suites = Suite.allOf(context.project(), root);
        List<String> order =
                ranking.analysis().getTests().stream().map(RankedTest::getKey).toList();
        long start = System.nanoTime();
        Collection<TestRun> runs;
        try (OrderedRun ordered = new OrderedRun(context)) {
            runs = ordered.run(
                    suites, order, wanted, test -> journal.update(StoredResults.portable(test.result(), root)));
        }
        if (runs.isEmpty()) {
            throw Suite.noTests(context.project(), root);
        }
        return RunReport.of(runs, Duration.ofNanos(System.nanoTime() - start), null, ranking.notes());
    }
}
