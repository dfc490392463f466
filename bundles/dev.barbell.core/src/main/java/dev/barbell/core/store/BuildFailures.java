package dev.barbell.core.store;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.gson.Gson;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What failed when the build last ran it with all its tests, in its own order. Passing in a shorter or reordered run
 * does not clear that, as the failure may come from an earlier test.
 *
 * @param suites those that failed outside any test
 * @param snapshot the id of the files on which all tests last ran in that order, or empty
 */
public record BuildFailures(Set<TestKey> tests, Set<SuiteId> suites, String snapshot) {
    public static final BuildFailures NONE = new BuildFailures(Set.of(), Set.of(), "");

    private static final int MOST_MEGABYTES = 64;

    record StoredFailures(List<String> tests, List<String> suites, String snapshot) {}

    public BuildFailures {
        tests = ImmutableSortedSet.copyOf(tests);
        suites = ImmutableSortedSet.copyOf(suites);
        Objects.requireNonNull(snapshot, "snapshot");
    }

    /** Where nothing readable is stored, each failure of the recording may have been the build's. */
    public static BuildFailures read(Store store, Recording recording) {
        try {
            StoredFailures stored = new BoundedReader(store.buildFailures().toString(), MOST_MEGABYTES, "Delete it.")
                    .read(
                            store.buildFailures(),
                            in -> new Gson().fromJson(BoundedReader.text(in), StoredFailures.class));
            return new BuildFailures(
                    Set.copyOf(RecordingLine.keysIn(stored.tests)),
                    Set.copyOf(Lists.transform(stored.suites, SuiteId::new)),
                    stored.snapshot);
        } catch (IOException | RuntimeException absentOrDamaged) {
            return new BuildFailures(
                    recording.tests().stream()
                            .filter(test -> test.result().history().failedLast()
                                    && !test.test().isProgram())
                            .map(test -> test.test().key())
                            .collect(Collectors.toSet()),
                    Set.of(),
                    "");
        }
    }

    public void write(Store store) {
        StoredFailures stored = new StoredFailures(
                RecordingLine.spelled(tests), suites.stream().map(SuiteId::name).toList(), snapshot);
        try {
            AtomicFiles.replace(
                    store.buildFailures(),
                    store.cache().resolve("failures.new"),
                    out -> out.write(new Gson().toJson(stored).getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }

    public BuildFailures withTest(TestKey key, boolean failed) {
        return tests.contains(key) == failed ? this : new BuildFailures(with(tests, key, failed), suites, snapshot);
    }

    public BuildFailures withSuite(SuiteId suite, boolean failed) {
        return suites.contains(suite) == failed
                ? this
                : new BuildFailures(tests, with(suites, suite, failed), snapshot);
    }

    public BuildFailures asOf(String snapshotId) {
        return new BuildFailures(tests, suites, snapshotId);
    }

    private static <T> Set<T> with(Set<T> set, T member, boolean present) {
        return present ? Sets.union(set, Set.of(member)) : Sets.difference(set, Set.of(member));
    }
}
