package dev.barbell.core.run;

import dev.barbell.core.analysis.FailureAnalysis;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.RiskAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.change.BuildState;
import dev.barbell.core.change.ChangeDetector;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.Progress;
import dev.barbell.core.io.SideTask;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a project's tests in the ranked order: has the run planned and carried out, and stores it. */
public final class PrioritizedRun {
    private final Store store;
    private final Settings settings;
    private final RunRequest request;
    private final Strategy strategy;
    private final Journal journal;
    /** Absent if there is no recording. */
    private @Nullable RecordingAnalysis analysis;

    private @Nullable TestOrder order;

    /** Ranks the tests and parses the edits, which needs no build and so can go on beside it. */
    public PrioritizedRun(Store store, Settings settings, RunRequest request, Journal journal) throws IOException {
        this.store = store;
        this.settings = settings;
        this.request = request;
        this.journal = journal;
        strategy = request.order().strategyIn(settings);
        Optional<Recording> recording = journal.recording();
        if (recording.isPresent()) {
            analysis = analyze(recording.get());
        }
    }

    /** Does the work that the first edit would wait for. */
    public void prepareForChanges() throws IOException {
        if (analysis != null) {
            analysis.changes().prepare();
            analysis.order(
                    request.order(),
                    analysis.changes().ofLastScan(request.order().since(), null));
        }
    }

    /** For a run that was made before the last edits. */
    public PrioritizedRun rescanned() throws IOException {
        if (analysis != null) {
            analysis.changes().rescan();
        }
        return this;
    }

    private RecordingAnalysis analyze(Recording recording) throws IOException {
        RiskAnalysis risks = new RiskAnalysis(store);
        // In that order, risk only decides between tests that a change bears on alike, so it may be a few runs old.
        Optional<Analysis> recent =
                request.isQuick() && strategy == Strategy.AUTO ? risks.recentOf(recording) : Optional.empty();
        RecordingAnalysis made = new RecordingAnalysis(
                store,
                recording,
                recent.isPresent() ? recent.get() : risks.of(recording, store.stamp(), Progress.SILENT),
                settings);
        made.orderingInputs();
        made.changes().scan(request.order().since());
        return made;
    }

    /** On the files as they were before the build started. */
    private TestOrder orderAfter(BuildState built, RecordingAnalysis recorded) throws IOException {
        return recorded.order(
                request.order(), recorded.changes().ofLastScan(request.order().since(), built));
    }

    /** {@code launches} is absent where the project has no build. */
    public RunReport on(RunContext plain, @Nullable LaunchCache launches) throws IOException, InterruptedException {
        RunReport report = analysis == null ? runUnrecorded(plain, launches) : run(plain, launches);
        Recording recording =
                report.failures().isEmpty() ? null : journal.recording().orElse(null);
        if (recording == null) {
            return report;
        }
        WorkingTree files = analysis == null
                ? new ChangeDetector(store, recording).tree().scan()
                : analysis.changes().tree();
        return report.withClues(new FailureAnalysis(recording, files), recording.ids());
    }

    private RunReport runUnrecorded(RunContext plain, @Nullable LaunchCache launches)
            throws IOException, InterruptedException {
        RunReport report = request.mayLeaveOut() || request.has(Flag.NO_RECORD)
                ? run(plain, launches)
                : new SuiteRecorder(plain, journal).recordTests(RecordingProgress.NONE, strategy.weighsEvents(), false);
        return report.withNote(journal.setAside().orElse("There was no recording")
                + ", so every test was due, in the build's order"
                + (request.has(Flag.NO_RECORD) ? "." : ". Those that ran are recorded."));
    }

    /** Tests that have passed on today's inputs before get those records back first. */
    private RankedRecording rank(BuildSnapshot snapshot) throws IOException {
        if (analysis == null) {
            return RankedRecording.NONE;
        }
        order = orderAfter(snapshot.built(), analysis);
        List<RecordedTest> passes = order.impact().passedBefore();
        if (!passes.isEmpty() && request.shard() == null && !request.has(Flag.NO_RECORD)) {
            snapshot.addTo(journal);
            passes.forEach(journal::add);
            analysis = analyze(journal.recording().orElseThrow());
            order = orderAfter(snapshot.built(), analysis);
        }
        return RankedRecording.of(store, analysis.recording(), order);
    }

    /** Takes in the tests that use something in which a launch, seen only now, differs from theirs. */
    private void launched(SuiteId suite, TestJvm jvm, BuildSnapshot snapshot, RunPlan plan) {
        snapshot.inputs().launched(suite, jvm);
        BuildState built = snapshot.built();
        if (analysis == null || !built.differsIn(suite, analysis.recording())) {
            return;
        }
        try {
            order = orderAfter(built, analysis);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ChangeImpact impact = order.impact();
        analysis.recording().tests().stream()
                .filter(test -> impact.on(test.test()).affected())
                .forEach(test -> plan.affect(RankedRecording.known(test, impact.on(test.test()))));
    }

    private RunReport run(RunContext plain, @Nullable LaunchCache launches) throws IOException, InterruptedException {
        Project project = plain.project();
        TestPatterns narrowing = settings.testPatterns();
        SuiteRoutes suites = launches == null ? SuiteRoutes.declaredIn(project, narrowing) : launches.suites(narrowing);
        suites.refuseNone(plain);
        ModuleNames modules = new ModuleNames(project.names().modules(), suites.names());
        journal.expect(modules);
        BuildSnapshot snapshot = new BuildSnapshot(
                plain,
                suites,
                analysis == null ? null : analysis.changes().tree(),
                Optional.ofNullable(analysis).map(RecordingAnalysis::recording));
        RefreshJournal refresh = new RefreshJournal(journal);
        RunPlan plan;
        RunContext probed = plain;
        boolean records = !request.has(Flag.NO_RECORD);
        boolean moved = analysis == null || !analysis.recording().isAt(snapshot.snapshot());
        try (SideTask<ProbedVersion> instrumenting =
                new SideTask<>(() -> ProbedVersion.of(snapshot, plain, journal.recording(), strategy))) {
            if (records && moved) {
                instrumenting.start();
            }
            plan = RunPlanner.plan(
                    rank(snapshot), suites, modules, snapshot.snapshot().id(), request);
            RunRequest.ShardRequest shard = request.shard();
            if (shard != null) {
                journal.divertToShard(shard.own().number(), shard.own().of());
            }
            if (records && (moved || plan.phases().stream().anyMatch(Phase::probes))) {
                probed = instrumenting.result().context();
                refresh.begin(snapshot, instrumenting.result());
            }
        }
        PlanExecutor executor = new PlanExecutor(
                plan, plain, probed, refresh, launches, (suite, jvm) -> launched(suite, jvm, snapshot, plan));
        long start = System.nanoTime();
        RunLog log = executor.execute(false, snapshot.snapshot().id());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        List<OmittedTests.Part> parts = log.leftOut(executor.stopped());
        if (log.runs().isEmpty() && parts.stream().allMatch(part -> part.why() == OmissionReason.NOT_FOUND)) {
            throw plain.noTests();
        }
        snapshot.settle(journal);
        Set<TestKey> unselected = unselected(
                plan,
                log,
                launches != null,
                executor.isWhole() && executor.stopped().isEmpty());
        store(plan, log, executor, snapshot, refresh, unselected);
        new UnselectedTests(store).write(unselected);
        double risk = analysis == null || parts.isEmpty()
                ? Math.min(1, parts.size())
                : analysis.orderingInputs()
                        .riskLeftBy(test -> log.omissionOf(test.test().key(), executor.stopped())
                                .filter(why -> why != OmissionReason.UNAFFECTED)
                                .isEmpty());
        return RunReport.of(log.runs(), time, null, notes(executor, log))
                .explained(new OmittedTests(parts, risk), plan::because);
    }

    private void store(
            RunPlan plan,
            RunLog log,
            PlanExecutor executor,
            BuildSnapshot snapshot,
            RefreshJournal refresh,
            Set<TestKey> unselected) {
        List<TestKey> gone = log.gone().stream()
                .filter(key -> plan.known(key).isPresent())
                .sorted()
                .toList();
        if (!gone.isEmpty()) {
            journal.forget(gone);
        }
        RunRequest.ShardRequest shard = request.shard();
        if (shard != null) {
            List<TestKey> known = log.allKeys();
            List<TestKey> own = known.stream()
                    .filter(key ->
                            !log.omissionOf(key, executor.stopped()).equals(Optional.of(OmissionReason.OTHER_SHARD)))
                    .toList();
            journal.add(new ShardManifest(
                    shard.own().number(),
                    shard.own().of(),
                    snapshot.sourcesId(),
                    known,
                    own,
                    refresh.completed(),
                    log.failuresOutsideTests().values().stream()
                            .map(entry -> entry.run().result().test().name())
                            .toList(),
                    own.stream().filter(unselected::contains).toList()));
        } else if (executor.isWhole() && (analysis != null || executor.stopped().isEmpty())) {
            refresh.advanceIfWhole(plan, log, programs(), unselected);
        }
    }

    /** Only a run that has searched all of a build's classes can tell that it selects a test no more. */
    private Set<TestKey> unselected(RunPlan plan, RunLog log, boolean hasBuild, boolean hasFinished) {
        Set<TestKey> before = new UnselectedTests(store).read();
        boolean searchedAll = hasFinished && (plan.suites().areUnknown() || request.isOfAllTests());
        Set<String> classes = plan.suites().replayable().stream()
                .flatMap(suite -> suite.classes().stream())
                .map(ShortNames::topLevel)
                .collect(Collectors.toSet());
        Set<SuiteId> suites = plan.suites().names();

        // In the workbench a project may only be closed, and a run with a filter may be given only some classes.
        Predicate<KnownTest> isLeftOut = hasBuild || request.filter() != null
                ? test -> searchedAll || before.contains(test.key())
                : test -> suites.contains(test.test().suite())
                        && (searchedAll || Collections.disjoint(classes, test.roots()));
        return plan.recording().tests().stream()
                .filter(test -> !log.found(test.key()) && isLeftOut.test(test))
                .map(KnownTest::key)
                .collect(Collectors.toSet());
    }

    /** The keys of the programs that were run by hand. No run repeats them. */
    private List<TestKey> programs() {
        return Stream.ofNullable(analysis)
                .flatMap(known -> known.recording().tests().stream())
                .map(RecordedTest::test)
                .filter(TestMethod::isProgram)
                .map(TestMethod::key)
                .toList();
    }

    private List<String> notes(PlanExecutor executor, RunLog log) {
        List<String> notes = new ArrayList<>(executor.route().stream().toList());
        if (log.runs().isEmpty()) {
            notes.add("No test ran, as none was due.");
        }
        notes.addAll(executor.notes());
        if (order != null) {
            notes.addAll(order.notesForRun());
        }
        return notes;
    }
}
