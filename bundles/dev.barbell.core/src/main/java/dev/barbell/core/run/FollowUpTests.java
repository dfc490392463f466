package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.core.project.Project;
import dev.barbell.core.run.RunLog.Entry;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What must run in the build's order after a partial run, as tests reach each other through what they leave behind.
 *
 * @param leaks the suites that must run whole, each with the reason
 * @param polluters the tests that must run ahead of the victims, by their keys, each with the reason
 * @param victims the tests that have run without those, by their keys
 */
record FollowUpTests(Map<SuiteId, String> leaks, Map<TestKey, String> polluters, Map<TestKey, TestMethod> victims) {
    static final FollowUpTests NONE = new FollowUpTests(Map.of(), Map.of(), Map.of());

    /**
     * @param entries the results that are not the build's own
     * @param gone the keys of removed tests
     * @param ranInBuildOrder whether the tests with these keys have run together in that order
     */
    static FollowUpTests of(
            RunPlan plan,
            List<Entry> entries,
            Set<TestKey> gone,
            Predicate<Set<TestKey>> ranInBuildOrder,
            Path root,
            Project project) {
        Map<SuiteId, String> leaks = new StateLeaks(plan, root, project).in(entries, gone);
        List<Entry> changed = entries.stream()
                .filter(entry -> !leaks.containsKey(entry.run().result().test().suite())
                        && mayBeAVictim(plan, entry.run().result().test()))
                .toList();
        Map<TestKey, String> polluters = new HashMap<>();
        Map<TestKey, TestMethod> victims = new HashMap<>();
        if (!changed.isEmpty()) {
            Polluters all = new Polluters(plan, root);
            for (Entry entry : changed) {
                Map<TestKey, String> own = all.of(entry.run());
                TestMethod test = entry.run().result().test();
                TestKey key = plan.keyOf(test);
                if (!own.isEmpty() && !ranInBuildOrder.test(Sets.union(own.keySet(), Set.of(key)))) {
                    own.forEach(polluters::putIfAbsent);
                    victims.put(key, test);
                }
            }
        }
        return new FollowUpTests(leaks, polluters, victims);
    }

    /** One that has failed last time may have done so only after its polluters. */
    private static boolean mayBeAVictim(RunPlan plan, TestMethod test) {
        return plan.known(plan.keyOf(test))
                .map(known -> known.outdated() || known.result().history().failedLast())
                .orElse(true);
    }

    Set<SuiteId> suites() {
        return Stream.of(
                        leaks.keySet().stream(),
                        victims.values().stream().map(TestMethod::suite),
                        polluters.keySet().stream().map(TestKey::suite))
                .flatMap(suites -> suites)
                .collect(Collectors.toSet());
    }

    /** Whether a test that has run must run again. */
    boolean repeats(TestKey key, SuiteId suite) {
        return leaks.containsKey(suite) || polluters.containsKey(key) || victims.containsKey(key);
    }
}
