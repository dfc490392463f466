package dev.barbell.core.analysis;

import dev.barbell.core.store.BuildFailures;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.util.List;
import java.util.Set;

/** What has failed when it last ran, as far as the build still selects it. */
public record StoredFailures(Store store, Recording recording) {
    public List<RecordedTest> tests() {
        Set<TestKey> unselected = new UnselectedTests(store).read();
        return recording.tests().stream()
                .filter(test -> test.result().outcome() == Outcome.FAILED
                        && !test.test().isProgram()
                        && !unselected.contains(test.test().key()))
                .toList();
    }

    /** Those that have failed outside any test. */
    public Set<SuiteId> suites() {
        return BuildFailures.read(store, recording).suites();
    }
}
