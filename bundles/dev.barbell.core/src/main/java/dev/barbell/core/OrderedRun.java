package dev.barbell.core;

import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.recording.TestKeys;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Runs tests one by one in a given order, across classes and modules. Each module keeps one JVM, which waits for its
 * turn. Tests that the order does not know are new, and go first.
 */
final class OrderedRun implements AutoCloseable {
    /** One test, or all the tests of a class that declares their order. */
    private record Turn(Suite suite, ModuleRunner runner, List<FoundTest> tests) {}

    private final RunContext context;
    private final List<ModuleRunner> runners = new ArrayList<>();

    OrderedRun(RunContext context) {
        this.context = context;
    }

    /** Tests go by their keys. A class that declares its order runs whole if one of its tests is wanted. */
    Collection<TestRun> run(List<Suite> suites, List<String> order, Predicate<String> wanted, Consumer<TestRun> results)
            throws IOException, InterruptedException {
        context.host().progress().stage("Finding tests", Progress.UNKNOWN);
        List<Turn> turns = inOrder(discover(suites), order, wanted);
        List<FoundTest> tests =
                turns.stream().flatMap(turn -> turn.tests().stream()).toList();
        context.host().progress().stage("Running tests", tests.size());
        context.host().listener().planned(tests.stream().map(FoundTest::planned).toList());
        Map<String, TestRun> runs = new LinkedHashMap<>();
        Consumer<TestRun> keep = run -> {
            if (runs.put(run.found().test().key(), run) == null) {
                context.host().progress().step(run.found().name());
            }
            results.accept(run);
        };
        for (Turn turn : turns) {
            if (turn.suite().tests().reuseForks()) {
                turn.runner().run(turn.tests(), keep);
            } else {
                turn.runner().close();
                List<String> roots = turn.tests().stream()
                        .flatMap(test -> test.roots().stream())
                        .distinct()
                        .toList();
                try (ModuleRunner isolated = newRunner(turn.suite(), roots)) {
                    isolated.run(turn.tests(), keep);
                }
            }
        }
        return runs.values();
    }

    private ModuleRunner newRunner(Suite suite, List<String> classes) {
        return new ModuleRunner(suite.module(), suite.tests(), classes, context, 1, code -> {});
    }

    private List<Turn> discover(List<Suite> suites) throws IOException, InterruptedException {
        List<Turn> turns = new ArrayList<>();
        for (Suite suite : suites) {
            ModuleRunner runner = newRunner(suite, suite.classes());
            runners.add(runner);
            Map<String, Turn> byGroup = new LinkedHashMap<>();
            for (FoundTest found : runner.discover()) {
                TestMethod test = found.test();
                byGroup.computeIfAbsent(
                                Objects.requireNonNullElse(test.group(), test.name()),
                                name -> new Turn(suite, runner, new ArrayList<>()))
                        .tests()
                        .add(found);
            }
            turns.addAll(byGroup.values());
        }
        return turns;
    }

    private static List<Turn> inOrder(List<Turn> turns, List<String> order, Predicate<String> wanted) {
        Map<String, Integer> places = new HashMap<>();
        order.forEach(key -> places.put(key, places.size()));
        TestKeys keys = new TestKeys(order);
        return turns.stream()
                .filter(turn -> turn.tests().stream().anyMatch(found -> wanted.test(keys.of(found.test()))))
                .sorted(Comparator.comparingInt(turn -> turn.tests().stream()
                        .mapToInt(found -> places.getOrDefault(keys.of(found.test()), -1))
                        .min()
                        .orElseThrow()))
                .toList();
    }

    @Override
    public void close() {
        runners.forEach(ModuleRunner::close);
    }
}
