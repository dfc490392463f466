package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.core.project.Project;
import dev.barbell.core.run.RunLog.Entry;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What must run in the build's order after a partial run, as tests reach each other through what they leave behind.
 *
 * @param leaks the suites that must run whole, each with the reason
 * @param polluters the tests that must run ahead of the victims, by their keys, each with the reason
 * @param victims the tests that have run without those, by their keys
 */
record FollowUp(Map<String, String> leaks, Map<String, String> polluters, Map<String, TestMethod> victims) {
    static final FollowUp NONE = new FollowUp(Map.of(), Map.of(), Map.of());

    /** {@code entries} are the results that are not the build's own, and {@code gone} the keys of removed tests. */
    static FollowUp of(RunPlan plan, List<Entry> entries, Set<String> gone, Path root, Project project) {
        Map<String, String> leaks = new Leaks(plan, root, project).in(entries, gone);
        List<Entry> changed = entries.stream()
                .filter(entry -> !leaks.containsKey(entry.run().result().test().module())
                        && plan.isOutdated(entry.run().result().test()))
                .toList();
        Map<String, String> polluters = new HashMap<>();
        Map<String, TestMethod> victims = new HashMap<>();
        if (!changed.isEmpty()) {
            Polluters all = new Polluters(plan, root);
            for (Entry entry : changed) {
                Map<String, String> own = all.of(entry.run());
                own.forEach(polluters::putIfAbsent);
                if (!own.isEmpty()) {
                    victims.put(
                            plan.keyOf(entry.run().result().test()),
                            entry.run().result().test());
                }
            }
        }
        return new FollowUp(leaks, polluters, victims);
    }

    Set<String> suites() {
        return Sets.union(
                leaks.keySet(),
                victims.values().stream().map(TestMethod::module).collect(Collectors.toSet()));
    }

    /** Whether a test that has run must run again. */
    boolean repeats(String key, String suite) {
        return leaks.containsKey(suite) || polluters.containsKey(key) || victims.containsKey(key);
    }
}
