package dev.barbell.model.recording;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** The ids that users see: a test's name, with its module in front only where two modules share the name. */
public final class TestIds {
    private final Map<String, Long> uses;

    public TestIds(Collection<TestMethod> tests) {
        uses = tests.stream().collect(Collectors.groupingBy(TestMethod::name, Collectors.counting()));
    }

    public String of(TestKey key) {
        return uses.getOrDefault(key.name(), 0L) > 1 ? key.toString() : key.name();
    }

    public String of(TestMethod test) {
        return of(test.key());
    }
}
