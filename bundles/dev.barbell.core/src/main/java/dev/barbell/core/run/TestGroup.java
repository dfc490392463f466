package dev.barbell.core.run;

import dev.barbell.core.jvm.FoundTest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Tests that are run together or not at all. */
record TestGroup(List<FoundTest> tests) {
    /** The tests of a class that declares their order are one group, and each other test is one. */
    static List<TestGroup> allIn(List<FoundTest> found) {
        return found.stream()
                .collect(Collectors.groupingBy(test -> test.test().groupKey(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(TestGroup::new)
                .toList();
    }
}
