package dev.barbell.core.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of stored data: a keyword, a space and a JSON value. The names of the records' components are the format.
 */
final class Entry {
    static final int FORMAT = 5;
    static final int OLDEST_FORMAT = 4;
    static final String HEADER = "barbell ";

    /** Files, shared traces, inputs and dependencies are each numbered from 0 in the order of their lines. */
    enum Kind {
        FILE(SourceFile.class),
        VERSION(Version.class),
        SNAPSHOT(SnapshotStep.class),
        RUN(Recording.Run.class),
        TRACE(Trace.class),
        INPUT(Input.class),
        DEPENDENCY(Inputs.class),
        TEST(Test.class),
        EARLIER(Test.class),
        ONCE(OnceOnly.class),
        RESULT(TestResult.class),
        PLAN(Plan.class),
        GONE(String[].class),
        ADVANCE(Advance.class),
        SHARE(Share.class),
        END(Boolean.class);

        private final Class<?> type;

        Kind(Class<?> type) {
            this.type = type;
        }

        Class<?> type() {
            return type;
        }
    }

    record Version(String version, List<Integer> files) {}

    /** A snapshot that has only what differs from the one before it in the file, and the names that it lacks. */
    record SnapshotStep(
            Snapshot changed,
            List<String> removed,
            boolean sameTestClasses,
            @Nullable List<String> removedClasses,
            @Nullable List<String> removedResources) {}

    /** A dependency, with the numbers of its inputs in ascending order, each less the one before. */
    record Inputs(@Nullable Trace code, List<Integer> steps) {}

    /** The recording moves on to a run's version, with the tests whose traces hold there too. */
    record Advance(Recording.Run run, List<String> carried) {}

    /** Format 4 has {@code enteredClasses} in place of {@code dependencies}. */
    record Test(
            TestResult result,
            String codeVersion,
            @Nullable String snapshot,
            boolean whole,
            List<Invocation> invocations,
            List<Integer> shared,
            List<String> usedClasses,
            @Nullable List<String> enteredClasses,
            @Nullable List<Integer> dependencies,
            @Nullable String shape) {}

    static final Gson JSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(Trace.class, new TraceCodec().nullSafe())
            .create();

    private Entry() {}
}
