package dev.barbell.core;

import com.google.common.collect.Sets;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Host;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.io.Tasks;
import dev.barbell.core.io.UserCache;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnerJars;
import dev.barbell.core.jvm.SpareJvms;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.JUnitXml;
import dev.barbell.core.run.OmissionReason;
import dev.barbell.core.run.PrioritizedRun;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.run.SuiteObserver;
import dev.barbell.core.run.SuiteRecorder;
import dev.barbell.core.store.AnalysisCache;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.LastRun;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.TestKey;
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

/** Records and runs the tests of a session's project. */
public final class TestOperations {
    private interface Work {
        RunReport with(RunContext context, Journal journal) throws IOException, InterruptedException;
    }

    private final ProjectSession session;
    private final Store store;
    private final ProjectLoader loader;
    private final Host host;

    private final @Nullable ResidentRunner resident;

    TestOperations(ProjectSession session, ProjectLoader loader, Host host, @Nullable ResidentRunner resident) {
        this.resident = resident;
        this.session = session;
        this.store = session.store();
        this.loader = loader;
        this.host = host;
    }

    /** Runs every test with probes, in the build's own order, and takes data states if the strategy needs them. */
    public RunReport recordFor(@Nullable Strategy strategy) throws IOException, InterruptedException {
        return record(OrderRequest.of(strategy).strategyIn(session.settings()).weighsEvents());
    }

    /** The same, with or without the data state after each event. */
    public RunReport record(boolean states) throws IOException, InterruptedException {
        return withProject((context, journal) ->
                new SuiteRecorder(context, journal).recordTests(RecordingProgress.NONE, states, true));
    }

    /** Records the tests that a stopped recording did not get to. With no recording at all, that is every test. */
    public RunReport resume() throws IOException, InterruptedException {
        Optional<Recording> last = store.read();
        if (last.isEmpty()) {
            return recordFor(null);
        } else if (last.get().run().complete()) {
            return RunReport.of(
                    List.of(),
                    Duration.ZERO,
                    null,
                    List.of("The last recording is complete, so there was nothing to resume."));
        }
        return withProject((context, journal) -> new SuiteRecorder(context, journal).resume());
    }

    /** Runs a program with probes, and adds it to the recording as a test case. */
    public RunReport record(ProgramCase program) throws IOException, InterruptedException {
        return withProject((context, journal) -> new SuiteRecorder(
                        context(SuiteObserver.withSuites(context), context.settings(), context.scratch()), journal)
                .recordProgram(program));
    }

    /** The stored analysis, after recording the tests if there is no recording. */
    public RecordingAnalysis analysis(@Nullable Strategy strategy) throws IOException, InterruptedException {
        Optional<RecordingAnalysis> stored = session.storedAnalysis(host.progress());
        if (stored.isEmpty()) {
            recordFor(strategy);
            stored = session.storedAnalysis(host.progress());
        }
        return stored.orElseThrow(() -> new NoTestsException("the project"));
    }

    /** Runs tests in the ranked order. With no recording there is no order, so all of them run and are recorded. */
    public RunReport run(RunRequest request) throws IOException, InterruptedException {
        return run(request, null);
    }

    RunReport run(RunRequest request, @Nullable PreparedRun prepared) throws IOException, InterruptedException {
        Settings settings = session.settings();
        ExecutorService ranking = Executors.newSingleThreadExecutor();
        try (Closeable lock = session.lock();
                ScratchFolder scratch = ScratchFolder.create()) {
            Files.deleteIfExists(store.junitXml());
            LastRun.forget(store);
            Future<Optional<PreparedRun>> ready = ranking.submit(
                    () -> Optional.ofNullable(prepared != null && prepared.serves(request, session) ? prepared : null));
            Future<Journal> opened = ranking.submit(() -> Tasks.result(ready).isPresent()
                    ? Tasks.result(ready).get().journal()
                    : resident == null ? new Journal(store) : resident.openJournal());
            Future<PrioritizedRun> ranked =
                    ranking.submit(() -> Tasks.result(ready).isPresent()
                            ? Tasks.result(ready).get().run().rescanned()
                            : new PrioritizedRun(store, settings, request, Tasks.result(opened)));
            boolean isSaving = false;
            try {
                CompiledProject compiled = compile(request.isQuick(), scratch.folder());
                try (Project project = compiled.project();
                        Journal journal = Tasks.result(opened)) {
                    host.progress().stage("Ranking", Progress.UNKNOWN);
                    RunContext context = context(project, settings, scratch.folder());
                    RunReport report = Tasks.result(ranked).on(context, compiled.launches());
                    if (resident != null) {
                        resident.expect(compiled.replayedSuites(), context);
                    }
                    isSaving = true;
                    save(journal);
                    JUnitXml.write(report, store.junitXml());
                    report.summary().write(store);
                    return report;
                }
            } finally {
                // Opening may write to the store, so it must not outlast the lock.
                Optional<Journal> journal = Tasks.awaitEnd(opened);
                if (resident != null && !isSaving && journal.isPresent()) {
                    resident.keep(journal.get());
                }
            }
        } finally {
            ranking.shutdownNow();
        }
    }

    CompiledProject compile(boolean quick, Path scratch) throws IOException, InterruptedException {
        return CompiledProject.by(loader, quick, store.root(), scratch, host.progress());
    }

    /** The project once it is built, with the JVMs that its tests run in. It lasts as long as {@code scratch}. */
    public Project projectWithSuites(Path scratch) throws IOException, InterruptedException {
        return SuiteObserver.withSuites(context(load(scratch), session.settings(), scratch));
    }

    /** Leaves out the redundant tests that no change affects, unless the code has changed since they were judged. */
    public RunReport runWithoutRedundant(RunRequest request) throws IOException, InterruptedException {
        Optional<RecordingAnalysis> analysis = session.storedAnalysis(host.progress());
        if (analysis.isEmpty() || analysis.get().impact().isStale()) {
            return run(request).withNote("No test was left out as redundant, as there were no verdicts on this code.");
        }
        Set<TestKey> skipped = analysis.get().skippable();
        return run(request.only(key -> !skipped.contains(key), OmissionReason.REDUNDANT));
    }

    private RunReport withProject(Work work) throws IOException, InterruptedException {
        Settings settings = session.settings();
        try (Closeable lock = session.lock();
                ScratchFolder scratch = ScratchFolder.create();
                Journal journal = new Journal(store)) {
            LastRun.forget(store);
            journal.setAside().ifPresent(what -> host.tell(what + "."));
            try (Project project = loader.loadToTest(scratch.folder(), host.progress())) {
                RunReport report = work.with(context(project, settings, scratch.folder()), journal);
                new AnalysisCache(store).clear();
                UnselectedTests unselected = new UnselectedTests(store);
                unselected.write(Sets.difference(
                        unselected.read(),
                        report.tests().stream()
                                .map(ran -> ran.result().test().key())
                                .collect(Collectors.toSet())));
                save(journal);
                report.summary().write(store);
                return report;
            }
        }
    }

    Project load(Path scratch) throws IOException, InterruptedException {
        return loader.load(scratch, host.progress());
    }

    /** The same, with a build that runs on first need and then no more. Its result lasts as long as {@code scratch}. */
    TestOperations builtOnceIn(ScratchFolder scratch) {
        List<Project> built = new ArrayList<>();
        return new TestOperations(
                session,
                (folder, progress) -> {
                    if (built.isEmpty()) {
                        built.add(loader.load(scratch.folder(), progress));
                    }
                    return built.get(0);
                },
                host,
                resident);
    }

    RunContext context(Project project, Settings settings, Path scratch) throws IOException {
        Path log = new UserCache(store.root()).newLog("test-output.log", scratch);
        SpareJvms spares = resident == null ? null : resident.spares();
        Duration timeLimit = host.timeLimit().orElse(settings.timeLimit());
        return new RunContext(
                store,
                settings,
                project,
                null,
                List.of(),
                spares == null ? RunnerJars.unpack(scratch) : spares.jars(),
                spares,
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
