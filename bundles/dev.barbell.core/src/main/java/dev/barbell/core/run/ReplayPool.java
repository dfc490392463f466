package dev.barbell.core.run;

import com.google.common.collect.Iterables;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs tests in a plan's order, across classes and suites. Each suite keeps one JVM, which waits for its turn. */
final class ReplayPool implements AutoCloseable {
    /** Tests that a framework is asked for at once. */
    private record Batch(Suite suite, ModuleRunner runner, TestGroup group, int place) {}

    private final RunPlan plan;
    private final RunLog log;
    private final StopPolicy stop;
    private final RunContext context;
    private final ResultListener results;
    private final List<ModuleRunner> runners = new ArrayList<>();
    private final Map<String, String> mismatches = new LinkedHashMap<>();

    ReplayPool(RunPlan plan, RunLog log, StopPolicy stop, RunContext context, ResultListener results) {
        this.plan = plan;
        this.log = log;
        this.stop = stop;
        this.context = context;
        this.results = results;
    }

    /** Returns the suites that it could not replay, each with the reason as a clause. */
    Map<String, String> run(List<Suite> suites, Phase.Replay phase) throws IOException, InterruptedException {
        Progress progress = context.host().progress();
        progress.stage("Finding tests", Progress.UNKNOWN);
        List<Batch> due = new ArrayList<>();
        for (Suite suite : suites) {
            ModuleRunner runner = new ModuleRunner(suite.tests(), suite.classes(), context, results);
            runners.add(runner);
            List<FoundTest> again = new ArrayList<>();
            int dueBefore = due.size();
            for (TestGroup group : TestGroup.allIn(discover(suite, runner))) {
                if (log.discovered(group) && !log.hasRun(group) && plan.placeOf(group) < phase.end()) {
                    due.add(new Batch(suite, runner, group, plan.placeOf(group)));
                } else if (phase.repeatsChanged() && log.hasPassed(group) && plan.isNewOrAffected(group)) {
                    again.addAll(group.tests());
                }
            }
            if (due.size() > dueBefore && !again.isEmpty() && suite.tests().reuseForks()) {
                progress.stage("Running the changed tests again, ahead of the others", Progress.UNKNOWN);
                runner.repeat(again);
            }
        }
        due.sort(Comparator.comparingInt(Batch::place));
        List<FoundTest> tests =
                due.stream().flatMap(batch -> batch.group().tests().stream()).toList();
        progress.stage("Running tests", tests.size());
        context.listener().planned(tests.stream().map(FoundTest::planned).toList());
        for (Batch batch : joined(due)) {
            run(batch);
        }
        for (ModuleRunner runner : runners) {
            runner.finish();
        }
        return mismatches;
    }

    private List<FoundTest> discover(Suite suite, ModuleRunner runner) throws IOException, InterruptedException {
        List<FoundTest> found;
        Optional<String> mismatch;
        try {
            found = runner.discover();
            mismatch = ReplayCheck.mismatch(suite, found, plan.suites().redeclared());
        } catch (ModuleRunner.NoDiscoveryException e) {
            if (suite.launch() == null) {
                throw e.toInputException();
            }
            found = List.of();
            mismatch = Optional.of("a replay of its JVM did not get as far as the tests");
        }
        if (mismatch.isPresent()) {
            mismatches.put(suite.name(), mismatch.get());
            runner.close();
            return List.of();
        }
        log.searched(suite.classes());
        return ReplayCheck.admitted(suite, found).stream()
                .filter(plan.suites()::admit)
                .toList();
    }

    private List<Batch> joined(List<Batch> groups) {
        List<Batch> batches = new ArrayList<>();
        for (Batch next : groups) {
            Batch last = Iterables.getLast(batches, null);
            List<FoundTest> tests = next.group().tests();
            if (last != null
                    && plan.joins(
                            Iterables.getLast(last.group().tests()).test(),
                            tests.get(0).test())) {
                last.group().tests().addAll(tests);
            } else {
                batches.add(
                        new Batch(next.suite(), next.runner(), new TestGroup(new ArrayList<>(tests)), next.place()));
            }
        }
        return batches;
    }

    private void run(Batch batch) throws IOException, InterruptedException {
        Optional<Omission> against = stop.against(plan.expectedNanos(batch.group()));
        if (against.isPresent()) {
            against.filter(Omission.BUDGET::equals).ifPresent(why -> log.omit(batch.group(), why));
            return;
        }
        stop.testsStart();
        List<FoundTest> tests = batch.group().tests();
        if (batch.suite().tests().reuseForks()) {
            batch.runner().run(tests);
            return;
        }
        batch.runner().close();
        List<String> roots =
                tests.stream().flatMap(test -> test.roots().stream()).distinct().toList();
        try (ModuleRunner isolated = new ModuleRunner(batch.suite().tests(), roots, context, results)) {
            isolated.run(tests);
            isolated.finish();
        }
    }

    @Override
    public void close() {
        runners.forEach(ModuleRunner::close);
    }
}
