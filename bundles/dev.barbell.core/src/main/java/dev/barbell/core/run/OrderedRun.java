package dev.barbell.core.run;

import com.google.common.collect.Iterables;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs tests in an agenda's order, across classes and modules. Each module keeps one JVM, which waits for its turn. */
final class OrderedRun implements AutoCloseable {
    /** Hears of each result, and again if a tear-down or a rerun adds to it. */
    interface Results {
        void accept(Suite suite, TestRun run);
    }

    /** Tests that JUnit is asked for at once. */
    private record Batch(Suite suite, ModuleRunner runner, List<FoundTest> found) {
        List<TestMethod> tests() {
            return found.stream().map(FoundTest::test).toList();
        }
    }

    private final RunContext context;
    private final Agenda agenda;
    private final Consumer<OnceOnly> onceOnly;
    private final List<ModuleRunner> runners = new ArrayList<>();

    OrderedRun(RunContext context, Agenda agenda, Consumer<OnceOnly> onceOnly) {
        this.context = context;
        this.agenda = agenda;
        this.onceOnly = onceOnly;
    }

    /** Runs the new tests of the suites, and those whose place is before {@code end}. */
    void run(List<Suite> suites, int end, Results results) throws IOException, InterruptedException {
        Progress progress = context.host().progress();
        progress.stage("Finding tests", Progress.UNKNOWN);
        List<Batch> batches = joined(discover(suites).stream()
                .filter(turn -> agenda.discovered(turn.tests()) && placeOf(turn) < end)
                .sorted(Comparator.comparingInt(this::placeOf))
                .toList());
        List<FoundTest> tests =
                batches.stream().flatMap(batch -> batch.found().stream()).toList();
        progress.stage("Running tests", tests.size());
        context.listener().planned(tests.stream().map(FoundTest::planned).toList());
        for (Batch batch : batches) {
            if (agenda.admits(batch.tests())) {
                run(batch, run -> {
                    if (agenda.add(run)) {
                        progress.step(run.found().name());
                    }
                    results.accept(batch.suite(), run);
                });
                agenda.ended(batch.tests());
            }
        }
    }

    private void run(Batch batch, Consumer<TestRun> results) throws IOException, InterruptedException {
        if (batch.suite().tests().reuseForks()) {
            batch.runner().run(batch.found(), results);
            return;
        }
        batch.runner().close();
        List<String> roots = batch.found().stream()
                .flatMap(test -> test.roots().stream())
                .distinct()
                .toList();
        try (ModuleRunner isolated = newRunner(batch.suite(), roots)) {
            isolated.run(batch.found(), results);
        }
    }

    private int placeOf(Batch turn) {
        return turn.found().stream()
                .mapToInt(found -> agenda.placeOf(found.test()))
                .min()
                .orElseThrow();
    }

    private List<Batch> joined(List<Batch> turns) {
        List<Batch> batches = new ArrayList<>();
        for (Batch turn : turns) {
            Batch last = Iterables.getLast(batches, null);
            if (last != null
                    && agenda.joins(
                            Iterables.getLast(last.found()).test(),
                            turn.found().get(0).test())) {
                last.found().addAll(turn.found());
            } else {
                batches.add(turn);
            }
        }
        return batches;
    }

    private ModuleRunner newRunner(Suite suite, List<String> classes) {
        return new ModuleRunner(suite.module(), suite.tests(), classes, context, 1, onceOnly);
    }

    /** A class that declares its order is one batch, and so is each other test. */
    private List<Batch> discover(List<Suite> suites) throws IOException, InterruptedException {
        Map<String, Batch> turns = new LinkedHashMap<>();
        for (Suite suite : suites) {
            ModuleRunner runner = newRunner(suite, suite.classes());
            runners.add(runner);
            for (FoundTest found : runner.discover()) {
                turns.computeIfAbsent(found.test().turn(), name -> new Batch(suite, runner, new ArrayList<>()))
                        .found()
                        .add(found);
            }
        }
        return List.copyOf(turns.values());
    }

    @Override
    public void close() {
        runners.forEach(ModuleRunner::close);
    }
}
