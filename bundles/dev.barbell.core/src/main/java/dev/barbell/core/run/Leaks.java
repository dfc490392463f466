package dev.barbell.core.run;

import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.TestMethod;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tests that leave the JVM's global state otherwise than the tests after them have last run with. */
final class Leaks {
    private Leaks() {}

    /** The first of each suite, in words. {@code gone} are the keys of the tests that an edit has removed. */
    static Map<String, String> in(List<TestRun> runs, Set<String> gone, RunPlan plan) {
        Map<String, String> bySuite = new LinkedHashMap<>();
        gone.stream()
                .flatMap(key -> plan.known(key).stream())
                .forEach(test -> test.leftChanged()
                        .forEach(state -> bySuite.putIfAbsent(
                                test.test().module(),
                                Names.withoutPackages(test.test().name()) + " is gone, which left " + state.name()
                                        + " changed")));
        runs.stream()
                .collect(Collectors.groupingBy(run -> run.result().test().module()))
                .forEach((suite, ofSuite) -> {
                    Set<Input> left = ofSuite.stream()
                            .flatMap(run -> run.leftChanged().stream())
                            .collect(Collectors.toSet());
                    for (TestRun run : ofSuite) {
                        newIn(run, left, plan)
                                .ifPresent(what -> bySuite.putIfAbsent(
                                        suite,
                                        Names.withoutPackages(run.found().name()) + " leaves " + what
                                                + " otherwise than before"));
                    }
                });
        return bySuite;
    }

    /** A test changes nothing where an earlier one has left the same, so what is {@code left} by any counts for it. */
    private static Optional<String> newIn(TestRun run, Set<Input> left, RunPlan plan) {
        Optional<KnownTest> recorded = plan.known(plan.keyOf(run.result().test()));
        // A new test is about where its class is. A new class may come first.
        Optional<KnownTest> inItsPlace = recorded.or(() -> plan.recording().tests().stream()
                .filter(other -> other.test().className().equals(run.found().className()))
                .min(Comparator.comparingInt(other -> other.test().position())));
        Stream<Input> fresh = run.leftChanged().stream()
                .filter(state -> inItsPlace
                        .filter(own -> wasLeftUpTo(own.test(), state, plan))
                        .isEmpty());
        Stream<Input> gone =
                recorded.stream().flatMap(own -> own.leftChanged().stream()).filter(state -> !left.contains(state));
        return Stream.concat(fresh, gone).map(Input::name).sorted().findFirst();
    }

    private static boolean wasLeftUpTo(TestMethod test, Input state, RunPlan plan) {
        return plan.recording().tests().stream()
                .anyMatch(other -> other.leftChanged().contains(state)
                        && other.test().module().equals(test.module())
                        && other.test().position() <= test.position());
    }
}
