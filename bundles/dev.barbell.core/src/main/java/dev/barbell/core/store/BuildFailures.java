package dev.barbell.core.store;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import com.google.gson.Gson;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What failed when the build last ran it with all its tests, in its own order. Passing in a shorter or reordered run
 * does not clear that, as the failure may come from an earlier test.
 *
 * @param tests by their keys
 * @param suites those that failed outside any test
 * @param snapshot the id of the files on which all tests last ran in that order, or empty
 */
public record BuildFailures(Set<String> tests, Set<String> suites, String snapshot) {
    public static final BuildFailures NONE = new BuildFailures(Set.of(), Set.of(), "");

    private static final int MOST_MEGABYTES = 64;

    public BuildFailures {
        tests = ImmutableSortedSet.copyOf(tests);
        suites = ImmutableSortedSet.copyOf(suites);
        Objects.requireNonNull(snapshot, "snapshot");
    }

    /** Where nothing readable is stored, each failure of the recording may have been the build's. */
    public static BuildFailures read(Store store, Recording recording) {
        try {
            return Objects.requireNonNull(new BoundedReader(
                            store.buildFailures().toString(), MOST_MEGABYTES, "Delete it.")
                    .read(
                            store.buildFailures(),
                            in -> new Gson().fromJson(BoundedReader.text(in), BuildFailures.class)));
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
        try {
            AtomicFiles.replace(
                    store.buildFailures(),
                    store.cache().resolve("failures.new"),
                    out -> out.write(new Gson().toJson(this).getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }

    public BuildFailures withTest(String key, boolean failed) {
        return tests.contains(key) == failed ? this : new BuildFailures(with(tests, key, failed), suites, snapshot);
    }

    public BuildFailures withSuite(String name, boolean failed) {
        return suites.contains(name) == failed ? this : new BuildFailures(tests, with(suites, name, failed), snapshot);
    }

    public BuildFailures asOf(String snapshotId) {
        return new BuildFailures(tests, suites, snapshotId);
    }

    private static Set<String> with(Set<String> set, String member, boolean present) {
        return present ? Sets.union(set, Set.of(member)) : Sets.difference(set, Set.of(member));
    }
}
