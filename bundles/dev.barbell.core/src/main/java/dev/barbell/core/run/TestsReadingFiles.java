package dev.barbell.core.run;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import java.util.List;
import java.util.stream.Stream;

/** Tells which recorded tests have read a file, looked for it, deleted it or listed its folder. */
final class TestsReadingFiles {
    /** Many tests have one dependency, so its inputs are gone through once. */
    private final Multimap<InputDependency, TestKey> keys = ArrayListMultimap.create();

    private final Multimap<TestInput, InputDependency> byInput = ArrayListMultimap.create();

    TestsReadingFiles(List<KnownTest> tests) {
        tests.forEach(test -> test.dependencies().forEach(dependency -> keys.put(dependency, test.key())));
        for (InputDependency dependency : keys.keySet()) {
            dependency.inputs().forEach(input -> byInput.put(TestInput.of(input.kind(), input.name()), dependency));
        }
    }

    /** The keys of the tests, for the file's name in stored data. */
    Stream<TestKey> of(String file) {
        return TestInput.usesOf(file)
                .flatMap(input -> byInput.get(input).stream())
                .flatMap(dependency -> keys.get(dependency).stream());
    }
}
