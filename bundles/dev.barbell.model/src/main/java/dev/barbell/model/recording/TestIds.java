package dev.barbell.model.recording;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The ids that users see: a test's name, with its module in front only where two modules share the name. */
public final class TestIds {
    private final Map<String, Long> uses;
    private final Map<String, TestMethod> byKey;

    public TestIds(Collection<TestMethod> tests) {
        uses = tests.stream().collect(Collectors.groupingBy(TestMethod::name, Collectors.counting()));
        byKey = tests.stream().collect(Collectors.toMap(TestMethod::key, test -> test, (first, second) -> first));
    }

    /** A key that is no test's stays as it is. */
    public String ofKey(String key) {
        return Optional.ofNullable(byKey.get(key)).map(this::of).orElse(key);
    }

    public String of(TestMethod test) {
        return uses.getOrDefault(test.name(), 0L) > 1 ? test.key() : test.name();
    }
}
