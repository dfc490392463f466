package dev.barbell.core.run;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.change.SharedFiles;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.core.store.Store;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.TestImpact;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a stored recording says of the run to come.
 *
 * @param byKey the tests in the order to run, without programs that were run by hand
 * @param changedClasses the top-level classes of the changed files
 * @param deletedClasses those of them whose files are gone
 * @param seenClasses the classes in which the recording has looked for tests; none if it was stopped early
 */
record RankedRecording(
        ImmutableMap<TestKey, KnownTest> byKey,
        Strategy strategy,
        Set<String> changedClasses,
        Set<String> deletedClasses,
        Set<String> seenClasses,
        BuildFailures buildFailures) {

    static final RankedRecording NONE =
            new RankedRecording(List.of(), Strategy.ORIGINAL, Set.of(), Set.of(), Set.of(), BuildFailures.NONE);

    RankedRecording(
            List<KnownTest> tests,
            Strategy strategy,
            Set<String> changedClasses,
            Set<String> deletedClasses,
            Set<String> seenClasses,
            BuildFailures buildFailures) {
        this(
                Maps.uniqueIndex(tests, KnownTest::key),
                strategy,
                changedClasses,
                deletedClasses,
                seenClasses,
                buildFailures);
    }

    List<KnownTest> tests() {
        return byKey.values().asList();
    }

    /** Those with a test that has failed in the build, and that uses a file which a test of another suite writes. */
    Set<SuiteId> suitesFailingAfterOthers(SharedFiles files) {
        ListMultimap<SuiteId, KnownTest> failed = Multimaps.index(
                Maps.filterKeys(byKey, buildFailures.tests()::contains).values(),
                test -> test.test().suite());
        return failed.keySet().stream()
                .filter(suite -> {
                    Predicate<List<InputDependency>> writes = files.writersFor(failed.get(suite).stream()
                            .flatMap(test -> test.dependencies().stream())
                            .toList());
                    return tests().stream()
                            .anyMatch(
                                    other -> !other.test().suite().equals(suite) && writes.test(other.dependencies()));
                })
                .collect(Collectors.toSet());
    }

    static RankedRecording of(Store store, Recording recording, TestOrder order) {
        Map<TestKey, RecordedTest> byKey =
                Maps.uniqueIndex(recording.tests(), test -> test.test().key());
        ChangeImpact impact = order.impact();
        Set<String> seen = new HashSet<>();
        if (recording.run().complete()) {
            recording.snapshot().ifPresent(snapshot -> seen.addAll(snapshot.testClasses()));
            recording.tests().forEach(test -> seen.add(test.test().className()));
        }
        return new RankedRecording(
                order.tests().stream()
                        .map(test -> Objects.requireNonNull(byKey.get(test.getKey())))
                        .filter(test -> !test.test().isProgram())
                        .map(test -> known(test, impact.on(test.test())))
                        .toList(),
                order.strategy(),
                impact.changedClasses(),
                impact.changedClassesIn(path -> !Files.exists(store.root().resolve(path))),
                seen,
                BuildFailures.read(store, recording));
    }

    static KnownTest known(RecordedTest test, TestImpact testImpact) {
        return new KnownTest(
                test.result(),
                testImpact.outdated(),
                testImpact.outdated() || !test.isKnownToPass(),
                !testImpact.leads().isEmpty(),
                test.coverage().whole(),
                testImpact.because(test),
                test.coverage().dependencies());
    }
}
