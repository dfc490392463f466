package dev.barbell.model.recording;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds a test among the keys of a recording. Maven and a workspace may name one module differently, so in a module
 * that the recording does not know, a name that only one module has is enough.
 */
public final class TestKeys {
    private final Map<String, List<String>> keysByName;
    private final Set<String> modules;

    /** The tests of the {@code present} modules still go by their recorded keys, so no other module's can mean them. */
    public TestKeys(Collection<String> recorded, Set<String> present) {
        keysByName = recorded.stream()
                .filter(key -> !present.contains(TestMethod.moduleIn(key))
                        && !present.contains(moduleOfSuite(TestMethod.moduleIn(key))))
                .collect(Collectors.groupingBy(TestMethod::nameIn));
        modules = recorded.stream().map(TestMethod::moduleIn).collect(Collectors.toSet());
    }

    /**
     * A module's further suites are named {@code module-it}, {@code module@execution} or {@code module-it@execution}.
     */
    public static String moduleOfSuite(String suite) {
        return suite.replaceFirst("(-it)?(@.*)?$", "");
    }

    /** Its own key if it is not found. */
    public String of(TestMethod test) {
        List<String> keys = keysByName.getOrDefault(test.name(), List.of());
        return keys.size() == 1 && !modules.contains(test.module()) ? keys.get(0) : test.key();
    }
}
