package dev.barbell.core.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.barbell.model.change.Snapshot;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of stored data: a keyword, a space and a JSON value. The names of the records' components are the format.
 */
final class Entry {
    static final int FORMAT = 4;
    static final String HEADER = "barbell ";

    /** Files and shared traces are numbered from 0 in the order of their lines. */
    enum Kind {
        FILE(SourceFile.class),
        VERSION(Version.class),
        SNAPSHOT(SnapshotStep.class),
        RUN(Recording.Run.class),
        TRACE(Trace.class),
        TEST(Test.class),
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

    /** A snapshot that has only what differs from the one before it in the file, and the paths that it lacks. */
    record SnapshotStep(Snapshot changed, List<String> removed, boolean sameTestClasses) {}

    /** The recording moves on to a run's version, with the tests whose traces hold there too. */
    record Advance(Recording.Run run, List<String> carried) {}

    record Test(
            TestResult result,
            String codeVersion,
            @Nullable String snapshot,
            boolean whole,
            List<Invocation> invocations,
            List<Integer> shared,
            List<String> usedClasses,
            @Nullable List<String> enteredClasses,
            @Nullable String shape) {}

    static final Gson JSON = new GsonBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(Trace.class, new TraceCodec().nullSafe())
            .create();

    private Entry() {}
}
