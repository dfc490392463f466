package dev.barbell.core.run;

import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.TestResult;
import java.nio.file.Path;

/** Takes the project's own path out of the text that tests make, as stored data holds no absolute path. */
final class StoredResults {
    private StoredResults() {}

    static TestResult portable(TestResult result, Path root) {
        String failure = result.failure();
        return failure == null ? result : result.withFailure(portable(failure, root));
    }

    static Invocation portable(Invocation invocation, Path root) {
        return new Invocation(
                portable(invocation.name(), root), invocation.outcome(), invocation.nanos(), invocation.trace());
    }

    private static String portable(String text, Path root) {
        return text.replace(root.toString(), ".");
    }
}
