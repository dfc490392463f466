package dev.barbell.model.recording;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The names that a project's modules and suites have today. Maven and a workspace may name one module differently, and
 * this is the one place that says what a recorded name may stand for.
 */
public record ModuleNames(Set<String> modules, Set<SuiteId> suites) {
    /** Whether the project has no module of that name, so that it may be any of today's. */
    public boolean isRenamed(SuiteId recorded) {
        return !suites.contains(recorded) && !modules.contains(recorded.name()) && !modules.contains(recorded.module());
    }

    /** Whether a test that was recorded in one suite may be in the other today. */
    public boolean mayBeIn(SuiteId recorded, SuiteId today) {
        return recorded.equals(today)
                || (!suites.contains(recorded)
                        && (isRenamed(recorded) || recorded.module().equals(today.module())));
    }

    /**
     * From a test as it is found today to its key among the recorded ones. In a suite that the recording lacks, that is
     * the key of the only renamed test with its name. Any other test has its own key.
     */
    public Function<TestKey, TestKey> keysAmong(Collection<TestKey> recorded) {
        Set<SuiteId> known = recorded.stream().map(TestKey::suite).collect(Collectors.toSet());
        Set<SuiteId> renamed = Set.copyOf(Sets.filter(known, this::isRenamed));
        Map<String, List<TestKey>> byName = recorded.stream()
                .filter(key -> renamed.contains(key.suite()))
                .collect(Collectors.groupingBy(TestKey::name));
        return key -> {
            List<TestKey> namesakes = byName.getOrDefault(key.name(), List.of());
            return namesakes.size() == 1 && !known.contains(key.suite()) ? namesakes.get(0) : key;
        };
    }
}
