package dev.barbell.ui.paths;

import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import java.util.Comparator;
import java.util.List;

/** A test that entered a method, with its index in the recording. */
record TestRow(int index, String id, TestMethod test) {
    /** By name. */
    static List<TestRow> of(BodyPaths method, Recording recording) {
        TestIds ids = recording.ids();
        return method.tests().stream()
                .mapToObj(index -> {
                    TestMethod test = recording.tests().get(index).test();
                    return new TestRow(index, ids.of(test), test);
                })
                .sorted(Comparator.comparing(TestRow::id))
                .toList();
    }
}
