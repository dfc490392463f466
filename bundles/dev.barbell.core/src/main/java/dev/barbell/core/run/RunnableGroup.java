package dev.barbell.core.run;

import dev.barbell.core.jvm.RunnableTest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Tests that are run together or not at all. */
record RunnableGroup(List<RunnableTest> tests) {
    /** The tests of a class that declares their order are one group, and each other test is one. */
    static List<RunnableGroup> allIn(List<RunnableTest> found) {
        return found.stream()
                .collect(Collectors.groupingBy(test -> test.test().groupKey(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(RunnableGroup::new)
                .toList();
    }
}
