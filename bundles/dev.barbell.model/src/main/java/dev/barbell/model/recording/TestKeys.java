package dev.barbell.model.recording;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds a test among the keys of a recording. Maven and a workspace may name one module differently, so a name that
 * only one module has is enough.
 */
public final class TestKeys {
    private final Map<String, List<String>> keysByName;

    public TestKeys(Collection<String> recorded) {
        keysByName = recorded.stream().collect(Collectors.groupingBy(key -> key.substring(key.indexOf(':') + 1)));
    }

    /** Its own key if it is not found. */
    public String of(TestMethod test) {
        List<String> keys = keysByName.getOrDefault(test.name(), List.of());
        return keys.size() == 1 ? keys.get(0) : test.key();
    }
}
