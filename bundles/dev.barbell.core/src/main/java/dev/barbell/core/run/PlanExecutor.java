package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.core.change.FileNames;
import dev.barbell.core.change.SharedFiles;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.BuildTestRun;
import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestJvmClient;
import dev.barbell.core.jvm.TestSelector;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.run.RunLog.Entry;
import dev.barbell.core.run.RunLog.Standing;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries out a plan. The build takes over suites whose replay differs, and confirms doubtful results. */
final class PlanExecutor {
    private final RunPlan plan;
    private final RunContext plain;
    private final RunContext probed;
    private final RunJournal journal;
    private final @Nullable LaunchCache launches;
    private final BiConsumer<SuiteId, TestJvm> launched;
    private final RunLog log;
    private final StopPolicy stop;
    private final List<String> notes = new ArrayList<>();

    /** The suites that were to be replayed and cannot be, each with the reason as a clause. */
    private final Map<SuiteId, String> takenOver = new LinkedHashMap<>();

    private final Set<SuiteId> replayed = new LinkedHashSet<>();
    private final Set<SuiteId> built = new LinkedHashSet<>();
    private final Set<SuiteId> coverageChecks = new LinkedHashSet<>();
    private boolean whole = true;

    /**
     * {@code launches} is absent where the project has no build. {@code launched} hears how the build starts each
     * suite's JVM.
     */
    PlanExecutor(
            RunPlan plan,
            RunContext plain,
            RunContext probed,
            RunJournal journal,
            @Nullable LaunchCache launches,
            BiConsumer<SuiteId, TestJvm> launched) {
        this.launched = launched;
        this.plan = plan;
        this.plain = plain;
        this.probed = probed;
        this.journal = journal;
        this.launches = launches;
        log = new RunLog(plan);
        stop = new StopPolicy(plan.request(), log::hasFailure, System::nanoTime);
    }

    /**
     * Stores what has failed in the build's order, also if it is cancelled.
     *
     * @param serial whether to switch off JUnit's parallel mode in the build's JVMs
     * @param snapshot the id of today's files
     */
    RunLog execute(boolean serial, String snapshot) throws IOException, InterruptedException {
        boolean ranAllInBuildOrder = false;
        boolean followedUp = false;
        try {
            for (Phase phase : plan.phases()) {
                // A failure that has ended the phase early may turn out to be none.
                for (boolean again = stop.stopped().isEmpty(); again; ) {
                    Set<TestKey> ranBefore = Set.copyOf(log.entries().keySet());
                    run(phase, serial);
                    boolean cutShort = stop.stopped().isPresent();
                    confirm();
                    if (phase instanceof Phase.InBuildOrder && plan.request().isOfAllTests()) {
                        log.failedInBuildOrder(Sets.difference(log.entries().keySet(), ranBefore));
                    }
                    again = cutShort && stop.stopped().isEmpty();
                }
            }
            followedUp = followUp(serial);
            if (!serial) {
                new CoverageCheck(plan.request(), log, plain)
                        .run(
                                List.copyOf(coverageChecks),
                                new PhaseResults(plan, log, journal, plain, suite -> Standing.CONFIRMED))
                        .ifPresent(notes::add);
            }
            ranAllInBuildOrder = plan.request().isOfAllTests()
                    && !plan.omitsAny()
                    && whole
                    && stop.stopped().isEmpty()
                    && (!log.hasFailure() || log.entries().values().stream().allMatch(Entry::isTheBuilds));
        } catch (TestJvmClient.NoDiscoveryException e) {
            throw e.toInputException();
        } finally {
            if (!followedUp) {
                log.planFollowUp(plain.root(), plain.project());
                log.putOffFollowUp();
            }
            if (!log.runs().isEmpty()) {
                (ranAllInBuildOrder ? log.buildFailures().asOf(snapshot) : log.buildFailures()).write(plain.store());
            }
            if (launches != null) {
                launches.addWritten(log.written());
            }
        }
        return log;
    }

    /** Why the run has ended early, if it has. */
    Optional<OmissionReason> stopped() {
        return stop.stopped();
    }

    /** False if the build has failed before it came to all its tests. */
    boolean isWhole() {
        return whole;
    }

    List<String> notes() {
        return notes;
    }

    /** Says what has run the tests, and why. */
    Optional<String> route() {
        Build build = plain.project().build();
        return build == null ? Optional.empty() : RouteMessage.of(build.tool(), plan, replayed, built, takenOver);
    }

    private void run(Phase phase, boolean serial) throws IOException, InterruptedException {
        RunContext context = phase.probes() ? probed : plain;
        if (phase instanceof Phase.Ranked ranked) {
            replay(ranked.suites(), context, (pool, suites) -> pool.runRanked(suites, ranked.end()));
        } else if (phase instanceof Phase.InBuildOrder inOrder && !(log.hasFailure() && hasRunAllKnownTests())) {
            replay(inOrder.suites(), context, JvmPool::runInBuildOrder);
        } else if (phase instanceof Phase.AsBuilt asBuilt
                && !asBuilt.with(takenOver.keySet()).isEmpty()) {
            runAsBuilt(
                    asBuilt.with(takenOver.keySet()), takenOver.isEmpty() ? context : probed, serial, furtherForks());
        }
    }

    /** 0 for the build's own number, which it keeps until its launches have been seen. */
    private int furtherForks() {
        boolean isKnown = launches != null
                && !plan.suites().areUnknown()
                && plan.recording().buildFailures().suites().isEmpty();
        return isKnown && plan.request().addsJvms() ? plan.jobs().orElse(0) : 0;
    }

    private boolean hasRunAllKnownTests() {
        return !plan.recording().tests().isEmpty()
                && plan.recording().tests().stream().map(KnownTest::key).allMatch(log::ran);
    }

    private interface Replay {
        void run(JvmPool pool, List<RunnableSuite> suites) throws IOException, InterruptedException;
    }

    private void replay(List<RunnableSuite> planned, RunContext context, Replay replay)
            throws IOException, InterruptedException {
        List<RunnableSuite> suites = planned.stream()
                .filter(suite -> !takenOver.containsKey(suite.id()))
                .toList();
        PhaseResults results = new PhaseResults(plan, log, journal, context, suite -> Standing.SHORTCUT);
        try (JvmPool pool = new JvmPool(plan, log, stop, results.context(), results)) {
            replay.run(pool, suites);
            suites.stream()
                    .map(RunnableSuite::id)
                    .filter(name -> !pool.mismatches().containsKey(name))
                    .forEach(replayed::add);
            pool.mismatches()
                    .forEach((suite, why) ->
                            takeOver(suite, why, plan.suites().redeclared().isEmpty()));
        }
    }

    private void takeOver(SuiteId suite, String why, boolean forGood) {
        if (launches != null) {
            takenOver.putIfAbsent(suite, why);
            if (forGood) {
                launches.ban(suite, why);
            }
        }
    }

    private void runAsBuilt(Phase.AsBuilt phase, RunContext context, boolean serial, int forks)
            throws IOException, InterruptedException {
        String stage = context.probed() == null ? "Running tests" : "Recording tests";
        context.host().progress().stage(stage, Progress.UNKNOWN);
        PlannedSelection selection = new PlannedSelection(plan, phase.end(), log, stop, launched, tests -> {
            if (launches == null) {
                context.host().progress().stage(stage, tests.size());
            }
            journal.planned(tests);
            context.listener().planned(tests.stream().map(RunnableTest::planned).toList());
        });
        Set<SuiteId> notAlone = phase.all() && plan.request().isOfAllTests()
                ? Set.of()
                : plan.recording().suitesFailingAfterOthers(sharedFiles());
        PhaseResults results = new PhaseResults(
                plan,
                log,
                journal,
                context,
                suite -> forks == 0 && selection.isAsBuilt(suite) && !notAlone.contains(suite)
                        ? Standing.AS_BUILT
                        : Standing.SHORTCUT);
        Set<SuiteId> ran = runAsBuilt(phase, results.context(), selection, results, serial, forks);
        built.addAll(ran);
        if (!plan.request().mayStopEarly() && forks == 0) {
            log.ranInBuildOrder(selection.inBuildOrder());
        }
        for (SuiteId suite : log.buildFailures().suites()) {
            boolean checked = phase.all() || phase.suites().contains(suite);
            if (checked
                    && whole
                    && selection.isAsBuilt(suite)
                    && selection.goesOn()
                    && !log.failuresOutsideTests().containsKey(suite)) {
                log.passedOutsideTests(suite);
            }
        }
    }

    /** Returns the names of the suites that it ran. */
    private Set<SuiteId> runAsBuilt(
            Phase.AsBuilt phase,
            RunContext context,
            TestSelector selector,
            ResultListener results,
            boolean serial,
            int forks)
            throws IOException, InterruptedException {
        Build build = context.project().build();
        if (build == null || launches == null) {
            for (RunnableSuite suite : plan.suites().replayable()) {
                if (phase.all() || phase.suites().contains(suite.id())) {
                    runInOwnOrder(suite, context, selector, results);
                }
            }
            return Set.of();
        }
        Set<SuiteId> skipped = phase.all() ? Set.of() : Sets.difference(launches.suiteNames(), phase.suites());
        boolean partial = !plan.request().isOfAllTests()
                || phase.end() != Phase.ALL
                || !plan.suites().narrowing().matchAll()
                || plan.omitsAny();
        BuildTestRun run = new BuildTestRun(build, context, selector, results);
        List<ObservedLaunch> seen = run.run(new BuildTestRun.Extent(skipped, partial, serial, forks));
        whole &= run.hasFinished();
        if (run.hasFinished() && forks == 0) {
            launches.update(seen, skipped);
        }
        seen.stream().filter(ObservedLaunch::isCoverageCheck).forEach(launch -> coverageChecks.add(launch.suite()));
        seen.stream()
                .filter(launch -> launch.jvm() == null
                        && !launch.complete()
                        && !launch.isCoverageCheck()
                        && launch.execution().state() != TestExecution.State.SKIPPED)
                .filter(launch -> !launch.execution().hasFailed())
                .forEach(launch -> notes.add(build.tool() + " has passed " + launch.suite()
                        + ", whose tests Barbell cannot tell apart. It runs whole each time."));
        return seen.stream()
                .filter(launch -> launch.jvm() != null || !launch.complete())
                .map(ObservedLaunch::suite)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private void runInOwnOrder(RunnableSuite suite, RunContext context, TestSelector selector, ResultListener results)
            throws IOException, InterruptedException {
        try (TestJvmClient runner = new TestJvmClient(suite.tests(), suite.classes(), context, results)) {
            runner.run(selector.select(DiscoveryCheck.admitted(suite, runner.discover()), false));
            log.searched(suite.classes());
            runner.finish();
        }
    }

    /** Only the build's order shows what one test leaves to later ones. Returns whether all is checked. */
    private boolean followUp(boolean serial) throws IOException, InterruptedException {
        FollowUpTests followUp = log.planFollowUp(plain.root(), plain.project());
        if (followUp.suites().isEmpty()
                || !plan.request().answersForAllTests()
                || stop.stopped().isPresent()) {
            return followUp.suites().isEmpty();
        }
        followUp.leaks()
                .forEach((suite, what) ->
                        notes.add(what + ", so all tests of " + suite + " ran, in the build's order."));
        plan.takeIn(followUp);
        runAsBuilt(
                new Phase.AsBuilt(followUp.suites(), false, Phase.ALL, false),
                followUp.leaks().isEmpty() ? plain : probed,
                serial,
                0);
        confirm();
        return whole && stop.stopped().isEmpty();
    }

    private SharedFiles sharedFiles() {
        return new SharedFiles(new FileNames(plain.root()));
    }

    private void confirm() throws IOException, InterruptedException {
        InstrumentedProgram instrumented = probed.probed();
        ResultConfirmation confirmation = new ResultConfirmation(
                plan,
                log,
                sharedFiles(),
                instrumented == null
                        ? Set.of()
                        : ProbeFailures.possibleIn(plan, log, plain.project(), instrumented.program()));
        if (confirmation.isNeeded()) {
            plain.host().progress().stage("Checking results in the original order, without probes", Progress.UNKNOWN);
            runAsBuilt(
                    new Phase.AsBuilt(confirmation.suites(), false, Phase.ALL, false),
                    plain.unheard(),
                    confirmation,
                    confirmation,
                    false,
                    0);
            ResultConfirmation.Corrections corrections =
                    confirmation.apply(new PhaseResults(plan, log, journal, plain, suite -> Standing.CONFIRMED));
            notes.addAll(corrections.notes());

            corrections.wrongSuites().forEach((suite, why) -> {
                if (replayed.contains(suite)) {
                    takeOver(suite, why, true);
                }
            });
        }
    }
}
