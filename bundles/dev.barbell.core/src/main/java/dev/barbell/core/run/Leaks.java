package dev.barbell.core.run;

import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.TestMethod;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells when a test leaves the JVM's global state otherwise than the tests after it have last run with. */
final class Leaks {
    private final RunPlan plan;
    private final Map<String, Set<Input>> leftBySuite = new HashMap<>();

    Leaks(RunPlan plan) {
        this.plan = plan;
    }

    /** What it has newly left changed, or no longer does. A test that is not recorded may come first. */
    Optional<String> newIn(TestRun run) {
        TestMethod test = run.result().test();
        Set<Input> left = run.leftChanged();
        Set<Input> soFar = leftBySuite.computeIfAbsent(test.module(), suite -> new HashSet<>());
        soFar.addAll(left);
        Optional<KnownTest> recorded = plan.known(plan.keyOf(test));
        Stream<Input> fresh = left.stream()
                .filter(state -> recorded.stream()
                        .flatMap(own -> plan.recording().tests().stream()
                                .filter(other -> other.leftChanged().contains(state)
                                        && other.test()
                                                .module()
                                                .equals(own.test().module())
                                        && other.test().position() <= own.test().position()))
                        .findAny()
                        .isEmpty());
        Stream<Input> gone =
                recorded.stream().flatMap(own -> own.leftChanged().stream()).filter(state -> !soFar.contains(state));
        return Stream.concat(fresh, gone).map(Input::name).sorted().findFirst();
    }
}
