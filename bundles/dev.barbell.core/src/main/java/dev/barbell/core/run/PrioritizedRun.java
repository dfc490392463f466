package dev.barbell.core.run;

import dev.barbell.core.Order;
import dev.barbell.core.Ranker;
import dev.barbell.core.Settings;
import dev.barbell.core.change.Libraries;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a project's tests in the ranked order: it gathers what the planner needs, has the plan carried out, and stores
 * it.
 */
public final class PrioritizedRun {
    private final Path root;
    private final RunRequest request;
    private final Journal journal;
    private final @Nullable Ranker ranker;
    private @Nullable Order order;

    /** Ranks the tests, which needs no build. */
    public PrioritizedRun(Path root, RunRequest request, Journal journal) throws IOException {
        this.root = root;
        this.request = request;
        this.journal = journal;
        Recording recording = journal.recording().orElse(null);
        if (recording == null) {
            ranker = null;
            return;
        }
        // In that order, risk only decides between tests that a change bears on alike.
        Optional<Ranker> recent = request.isQuick() && request.order().strategyIn(root) == Strategy.AUTO
                ? Ranker.withRecentRisks(root, recording)
                : Optional.empty();
        ranker = recent.isPresent()
                ? recent.get()
                : Ranker.of(root, recording, new Store(root).stamp(), Progress.SILENT);
        order = ranker.order(request.order());
    }

    /** {@code launches} is absent where the project has no build. */
    public RunReport on(RunContext plain, @Nullable LaunchCache launches) throws IOException, InterruptedException {
        if (ranker != null && order != null) {
            order = ranker.withLibraries(order, request.order(), Libraries.of(plain.project()));
            return run(plain, launches, RankedRecording.of(root, ranker.lineup().recording(), order));
        }
        RunReport report = request.mayLeaveOut() || request.has(Flag.NO_RECORD)
                ? run(plain, launches, RankedRecording.NONE)
                : new Recorder(plain, journal)
                        .recordTests(Plan.NONE, request.order().strategyIn(root).weighsEvents(), false);
        return report.withNote(
                (journal.setAsideDamaged() ? "The recording was damaged and is set aside" : "There was no recording")
                        + ", so every test was due, in the build's order"
                        + (request.has(Flag.NO_RECORD) ? "." : ". Those that ran are recorded."));
    }

    private RunReport run(RunContext plain, @Nullable LaunchCache launches, RankedRecording recording)
            throws IOException, InterruptedException {
        Project project = plain.project();
        TestPatterns narrowing = Settings.of(root).testPatterns();
        Suites suites = launches == null ? Suites.declaredIn(project, narrowing) : launches.suites(narrowing);
        NoTests.refuse(suites, plain);
        Set<String> modules =
                project.modules().stream().map(ProjectModule::name).collect(Collectors.toSet());
        journal.expect(modules);
        BuildSnapshot snapshot = new BuildSnapshot(plain, suites, ranker == null ? null : ranker.tree());
        RunPlan plan =
                RunPlanner.plan(recording, suites, modules, snapshot.snapshot().id(), request);
        RunRequest.Shard shard = request.shard();
        if (shard != null) {
            journal.divertToShard(shard.number(), shard.of());
        }
        RefreshJournal refresh = new RefreshJournal(journal);
        RunContext probed = needsProbes(plan, snapshot)
                ? plain.with(
                        refresh.instrument(snapshot, project, request.order().strategyIn(root)))
                : plain;
        PlanExecutor executor = new PlanExecutor(plan, plain, probed, refresh, launches);
        long start = System.nanoTime();
        RunLog log = executor.execute(false, snapshot.snapshot().id());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        List<LeftOut.Part> parts = log.leftOut(executor.stopped());
        if (log.runs().isEmpty() && parts.stream().allMatch(part -> part.why() == Omission.NOT_FOUND)) {
            throw NoTests.in(plain);
        }
        store(plan, log, executor, snapshot, refresh);
        double risk = ranker == null || parts.isEmpty()
                ? Math.min(1, parts.size())
                : ranker.lineup().riskLeftBy(test -> log.ran(test.test().key()));
        return RunReport.of(log.runs(), time, null, notes(executor, log)).leaving(new LeftOut(parts, risk));
    }

    private boolean needsProbes(RunPlan plan, BuildSnapshot snapshot) {
        boolean moved = ranker == null
                || !snapshot.snapshot()
                        .id()
                        .equals(ranker.lineup().recording().run().snapshot());
        return !request.has(Flag.NO_RECORD) && (moved || plan.phases().stream().anyMatch(Phase::probes));
    }

    private void store(
            RunPlan plan, RunLog log, PlanExecutor executor, BuildSnapshot snapshot, RefreshJournal refresh) {
        List<String> gone = log.gone().stream()
                .filter(key -> plan.known(key).isPresent())
                .sorted()
                .toList();
        if (!gone.isEmpty()) {
            journal.forget(gone);
        }
        RunRequest.Shard shard = request.shard();
        if (shard != null) {
            List<String> known = log.allKeys();
            List<String> own = known.stream()
                    .filter(key -> !log.omissionOf(key, executor.stopped()).equals(Optional.of(Omission.OTHER_SHARD)))
                    .toList();
            journal.add(
                    new Share(shard.number(), shard.of(), snapshot.snapshot().id(), known, own, refresh.completed()));
        } else if (executor.isWhole() && (ranker != null || executor.stopped().isEmpty())) {
            refresh.advanceIfWhole(plan, log, programs());
        }
    }

    /** The keys of the programs that were run by hand. No run repeats them. */
    private List<String> programs() {
        return Stream.ofNullable(ranker)
                .flatMap(known -> known.lineup().recording().tests().stream())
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
            notes.addAll(order.notes());
        }
        return notes;
    }
}
