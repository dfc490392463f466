package dev.barbell.core.run;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.TestKey;
import java.util.List;
import java.util.stream.Stream;

/** Tells which recorded tests have read a file, looked for it or listed its folder. */
final class FileReaders {
    /** Many tests have one dependency, so its inputs are gone through once. */
    private final Multimap<Dependency, TestKey> keys = ArrayListMultimap.create();

    private final Multimap<Input, Dependency> byInput = ArrayListMultimap.create();

    FileReaders(List<KnownTest> tests) {
        tests.forEach(test -> test.dependencies().forEach(dependency -> keys.put(dependency, test.key())));
        for (Dependency dependency : keys.keySet()) {
            dependency.inputs().forEach(input -> byInput.put(Input.of(input.kind(), input.name()), dependency));
        }
    }

    /** The keys of the tests, for the file's name in stored data. */
    Stream<TestKey> of(String file) {
        return Stream.of(
                        Input.of(Input.Kind.FILE, file),
                        Input.of(Input.Kind.PRESENCE, file),
                        Input.of(Input.Kind.READ_BACK, file),
                        Input.of(Input.Kind.FOLDER, file.replaceFirst("/?[^/]*$", "")),
                        Input.of(Input.Kind.RESOURCE, file.replaceFirst("^.*?classes/", "")))
                .flatMap(input -> byInput.get(input).stream())
                .flatMap(dependency -> keys.get(dependency).stream());
    }
}
