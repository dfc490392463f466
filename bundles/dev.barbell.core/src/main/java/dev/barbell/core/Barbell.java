package dev.barbell.core;

import dev.barbell.core.export.JUnitXml;
import dev.barbell.core.host.Host;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.ProjectClasses;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnerJars;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.mutation.MutationRun;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.run.LaunchCache;
import dev.barbell.core.run.Omission;
import dev.barbell.core.run.PrioritizedRun;
import dev.barbell.core.run.Recorder;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.run.SuiteObserver;
import dev.barbell.core.run.Tasks;
import dev.barbell.core.store.AnalysisCache;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.UserCache;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.change.Impact;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
        return record(Settings.of(root).strategy().weighsEvents());
    }

    /** The same, with or without the data state after each event. */
    public RunReport record(boolean states) throws IOException, InterruptedException {
        return withProject((context, journal) -> new Recorder(context, journal).recordTests(Plan.NONE, states, true));
    }

    /** Makes a recording with data states if there is no recording at all. */
    public void recordStatesIfUnrecorded() throws IOException, InterruptedException {
        if (!new Store(root).hasRecording()) {
            record(true);
        }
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
        return withProject((context, journal) -> new Recorder(context, journal).resume());
    }

    /** Runs a program with probes, and adds it to the recording as a test case. */
    public RunReport record(ProgramCase program) throws IOException, InterruptedException {
        return withProject((context, journal) -> new Recorder(
                        context(SuiteObserver.withSuites(context), context.scratch()), journal)
                .recordProgram(program));
    }

    /** Reads the recording to order its tests, after making one if there is none. */
    public Ranker ranker() throws IOException, InterruptedException {
        return recordedIfNeeded(() -> Ranker.read(root, host.progress()));
    }

    /** The network and its risk, after recording the tests if there is no recording. */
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

    /** Runs tests in the ranked order. With no recording there is no order, so all of them run and are recorded. */
    public RunReport run(RunRequest request) throws IOException, InterruptedException {
        Store store = new Store(root);
        ExecutorService ranking = Executors.newSingleThreadExecutor();
        try (Closeable lock = store.lock();
                Scratch scratch = Scratch.create()) {
            Files.deleteIfExists(store.junitXml());
            Future<Journal> opened = ranking.submit(() -> new Journal(store));
            Future<PrioritizedRun> ranked =
                    ranking.submit(() -> new PrioritizedRun(root, request, Tasks.result(opened)));
            Compiled compiled;
            try {
                compiled = compile(request, scratch.folder());
            } finally {
                // Opening may write to the store, so it must not outlast the lock.
                Tasks.awaitEnd(opened);
            }
            try (Project project = compiled.project();
                    Journal journal = Tasks.result(opened)) {
                host.progress().stage("Ranking", Progress.UNKNOWN);
                RunReport report = Tasks.result(ranked).on(context(project, scratch.folder()), compiled.launches());
                save(journal);
                JUnitXml.write(report, store.junitXml());
                return report;
            }
        } finally {
            ranking.shutdownNow();
        }
    }

    /** {@code launches} is absent where the project has no build. */
    private record Compiled(Project project, @Nullable LaunchCache launches) {}

    /** A quick run skips the build, unless that has to run tests anyway. */
    private Compiled compile(RunRequest request, Path scratch) throws IOException, InterruptedException {
        Project project = request.isQuick()
                ? loader.loadQuickly(scratch, host.progress())
                : loader.loadToTest(scratch, host.progress());
        Build build = project.build();
        if (build == null) {
            return new Compiled(project, null);
        }
        boolean usable = false;
        try {
            LaunchCache launches = new LaunchCache(root, project, build);
            usable = !build.wasSkipped() || launches.allCanBeReplayed();
            if (usable) {
                return new Compiled(project, launches);
            }
        } finally {
            if (!usable) {
                project.close();
            }
        }
        return compile(RunRequest.of(request.order()), scratch);
    }

    /** The project once it is built, with the JVMs that its tests run in. It lasts as long as {@code scratch}. */
    public Project projectWithSuites(Path scratch) throws IOException, InterruptedException {
        return SuiteObserver.withSuites(context(loader.load(scratch, host.progress()), scratch));
    }

    /** Leaves out the redundant tests that no change affects, unless the code has changed since they were judged. */
    public RunReport runWithoutRedundant(RunRequest request) throws IOException, InterruptedException {
        Optional<Findings> findings = Findings.read(root, host.progress());
        if (findings.isEmpty() || findings.get().ranking().stale()) {
            return run(request).withNote("No test was left out as redundant, as there were no verdicts on this code.");
        }
        Set<String> skipped = findings.get().skippable();
        return run(request.only(key -> !skipped.contains(key), Omission.REDUNDANT));
    }

    /** Brings the recording up to date, and then has PIT try the mutants that have no result yet. */
    public MutationRun.Summary mutate(MutationRequest request) throws IOException, InterruptedException {
        Store store = new Store(root);
        try (Scratch scratch = Scratch.create()) {
            Barbell built = builtOnceIn(scratch);
            Ranker ranker = built.ranker();
            Impact impact = ranker.orders(request.since()).impact();
            Set<String> edited = impact.files().stream().map(FileChange::path).collect(Collectors.toSet());
            Recording recording = ranker.lineup().recording();
            if (!recording.run().complete()
                    || ranker.needsRefresh(
                            request.since() == null
                                    ? impact
                                    : ranker.orders(null).impact())) {
                built.run(RunRequest.of(OrderRequest.USUAL, RunRequest.Flag.REFRESH));
                recording = store.read().orElseThrow();
            }
            try (Closeable lock = store.lock()) {
                return new MutationRun(root, recording, new UserCache(root).newLog("pit.log", scratch.folder()))
                        .run(request, edited, built.projectWithSuites(scratch.folder()), scratch.folder(), host);
            }
        }
    }

    /** Takes over the results in a PIT report. */
    public MutationRun.Summary importMutants(Path report) throws IOException, InterruptedException {
        PitImport.check(report);
        return PitImport.into(root, findings().recording(), report);
    }

    private RunReport withProject(Work work) throws IOException, InterruptedException {
        Store store = new Store(root);
        try (Closeable lock = store.lock();
                Scratch scratch = Scratch.create();
                Journal journal = new Journal(store);
                Project project = loader.loadToTest(scratch.folder(), host.progress())) {
            RunReport report = work.with(context(project, scratch.folder()), journal);
            new AnalysisCache(store).clear();
            save(journal);
            return report;
        }
    }

    /** The same, with a build that runs on first need and then no more. Its result lasts as long as {@code scratch}. */
    Barbell builtOnceIn(Scratch scratch) {
        List<Project> built = new ArrayList<>();
        return new Barbell(
                root,
                (folder, progress) -> {
                    if (built.isEmpty()) {
                        built.add(loader.load(scratch.folder(), progress));
                    }
                    return built.get(0);
                },
                host);
    }

    RunContext context(Project project, Path scratch) throws IOException {
        Path log = new UserCache(root).newLog("test-output.log", scratch);
        Duration timeLimit = host.timeLimit().orElse(Settings.of(root).timeLimit());
        return new RunContext(
                root,
                project,
                null,
                ProjectClasses.NONE,
                RunnerJars.unpack(scratch),
                scratch,
                log,
                timeLimit,
                host,
                host.listener());
    }

    private void save(Journal journal) {
        host.progress().stage("Saving", Progress.UNKNOWN);
        journal.commit();
    }
}
