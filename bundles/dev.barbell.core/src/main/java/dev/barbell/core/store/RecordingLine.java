package dev.barbell.core.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.Trace;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a recording: a keyword, a space and a JSON value. The names of the components of the {@code Stored}
 * records are the format, so the model's own can change freely.
 */
final class RecordingLine {
    static final int FORMAT = 5;
    static final int OLDEST_FORMAT = 4;
    static final String HEADER = "barbell ";
    static final Gson JSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(Trace.class, new TraceCodec().nullSafe())
            .create();

    /** Files, shared traces, inputs and dependencies are each numbered from 0 in the order of their lines. */
    enum Kind {
        FILE(StoredFile.class),
        VERSION(StoredVersion.class),
        SNAPSHOT(StoredSnapshot.class),
        RUN(StoredRun.class),
        TRACE(Trace.class),
        INPUT(StoredInput.class),
        DEPENDENCY(StoredDependency.class),
        TEST(StoredTest.class),
        EARLIER(StoredTest.class),
        ONCE(StoredOnce.class),
        RESULT(StoredTest.StoredResult.class),
        PLAN(StoredPlan.class),
        GONE(String[].class),
        ADVANCE(StoredAdvance.class),
        SHARE(StoredManifest.class),
        END(Boolean.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        Class<?> type() {
            return type;
        }
    }

    record StoredVersion(String version, List<Integer> files) {}

    record StoredInput(TestInput.Kind kind, String name, String digest) {}

    /** With the numbers of its inputs in ascending order, each less the one before. */
    record StoredDependency(@Nullable Trace code, List<Integer> steps) {}

    record StoredOnce(String module, String body, int counter, String codeVersion, Trace trace) {}

    record StoredPlan(List<String> planned, List<String> done) {}

    /** The recording moves on to a run's version, with the tests whose traces hold there too. */
    record StoredAdvance(StoredRun run, List<String> carried) {}

    record StoredManifest(
            int number,
            int of,
            String snapshot,
            List<String> known,
            List<String> own,
            @Nullable StoredRun run,
            @Nullable List<String> failedOutsideTests,
            @Nullable List<String> unselected) {}

    record StoredRun(
            String codeVersion,
            @Nullable String snapshot,
            List<String> sourceRoots,
            String sourcesDigest,
            List<String> unseen,
            boolean complete) {}

    static final RecordCopier<Recording.Run, StoredRun> RUNS = new RecordCopier<>(Recording.Run.class, StoredRun.class);
    static final RecordCopier<OnceOnlyTrace, StoredOnce> ONCE =
            new RecordCopier<>(OnceOnlyTrace.class, StoredOnce.class);
    static final RecordCopier<RecordingProgress, StoredPlan> PLANS =
            new RecordCopier<>(RecordingProgress.class, StoredPlan.class);
    static final RecordCopier<ShardManifest, StoredManifest> SHARDS =
            new RecordCopier<>(ShardManifest.class, StoredManifest.class);

    private RecordingLine() {}

    static List<String> spelled(Collection<TestKey> keys) {
        return keys.stream().map(TestKey::toString).toList();
    }

    static List<TestKey> keysIn(List<String> spelled) {
        return spelled.stream().map(TestKey::valueOf).toList();
    }
}
