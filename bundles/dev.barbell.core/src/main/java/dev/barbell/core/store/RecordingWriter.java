package dev.barbell.core.store;

import com.google.common.primitives.Ints;
import dev.barbell.core.store.RecordingLine.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the lines of one file. Each source file, shared trace and input is written only once. */
final class RecordingWriter {
    private final Writer out;
    private final Numbering<SourceFile> files =
            new Numbering<>(file -> write(Kind.FILE, StoredFile.COPIER.toStored(file)));
    private final Numbering<Trace> traces = new Numbering<>(trace -> write(Kind.TRACE, trace));
    private final Numbering<TestInput> inputs = new Numbering<>(
            input -> write(Kind.INPUT, new RecordingLine.StoredInput(input.kind(), input.name(), input.digest())));
    private final Numbering<InputDependency> dependencies = new Numbering<>(this::write);
    private Snapshot lastSnapshot = StoredSnapshot.NONE;

    RecordingWriter(Writer out) throws IOException {
        this.out = out;
        out.write(RecordingLine.HEADER + RecordingLine.FORMAT + "\n");
    }

    /** Writes lines that go after those of a file that has been read. */
    RecordingWriter(Writer out, RecordingReader.End end) {
        this.out = out;
        end.files().forEach(files::addWritten);
        end.inputs().forEach(inputs::addWritten);
        end.dependencies().forEach(dependencies::addWritten);
        traces.next = end.traces();
        lastSnapshot = end.lastSnapshot();
    }

    void write(Recording recording) throws IOException {
        for (Program program : recording.versions().values()) {
            write(program);
        }
        for (Snapshot snapshot : recording.snapshots().values()) {
            write(snapshot);
        }
        write(recording.run());
        for (RecordedTest test : recording.tests()) {
            write(test);
        }
        for (RecordedTest pass : recording.earlierPasses()) {
            write(Kind.EARLIER, entryOf(pass));
        }
        for (OnceOnlyTrace code : recording.onceOnly()) {
            write(code);
        }
        if (!recording.run().complete()) {
            // The run starts again, as the tests above may be from earlier ones.
            write(recording.run());
            write(recording.plan());
        }
    }

    void write(Program program) throws IOException {
        write(Kind.VERSION, new RecordingLine.StoredVersion(program.version(), files.of(program.files())));
    }

    void write(Snapshot snapshot) throws IOException {
        write(Kind.SNAPSHOT, StoredSnapshot.of(snapshot, lastSnapshot));
        lastSnapshot = snapshot;
    }

    void write(Recording.Run run) throws IOException {
        write(Kind.RUN, RecordingLine.RUNS.toStored(run));
    }

    void write(OnceOnlyTrace code) throws IOException {
        write(Kind.ONCE, RecordingLine.ONCE.toStored(code));
    }

    void write(RecordingProgress plan) throws IOException {
        write(Kind.PLAN, RecordingLine.PLANS.toStored(plan));
    }

    void write(ShardManifest manifest) throws IOException {
        write(Kind.SHARE, RecordingLine.SHARDS.toStored(manifest));
    }

    private void write(InputDependency dependency) throws IOException {
        int[] steps = inputs.of(dependency.inputs()).stream()
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
        for (int i = steps.length - 1; i > 0; i--) {
            steps[i] -= steps[i - 1];
        }
        write(
                Kind.DEPENDENCY,
                new RecordingLine.StoredDependency(
                        dependency.code().isEmpty() ? null : dependency.code(), Ints.asList(steps)));
    }

    void write(RecordedTest test) throws IOException {
        write(Kind.TEST, entryOf(test));
    }

    private StoredTest entryOf(RecordedTest test) throws IOException {
        TestCoverage failedRun = test.failedRun();
        return entryOf(
                test.result(), test.coverage(), failedRun == null ? null : entryOf(test.result(), failedRun, null));
    }

    private StoredTest entryOf(TestResult result, TestCoverage coverage, @Nullable StoredTest failedRun)
            throws IOException {
        return StoredTest.of(
                result, coverage, traces.of(coverage.shared()), dependencies.of(coverage.dependencies()), failedRun);
    }

    void write(Kind kind, Object value) throws IOException {
        // A build may search all of its folder for insecure URLs, a journal too, and fail on a test's name or input.
        out.write(kind.name().toLowerCase(Locale.ROOT) + " "
                + RecordingLine.JSON.toJson(value).replace("://", ":\\/\\/") + "\n");
    }

    private interface Line<T> {
        void write(T value) throws IOException;
    }

    private static final class Numbering<T> {
        private final Line<T> line;
        private final Map<T, Integer> written = new HashMap<>();
        private int next;

        Numbering(Line<T> line) {
            this.line = line;
        }

        void addWritten(T value) {
            written.put(value, next++);
        }

        /** Writes the values that have no number yet. */
        List<Integer> of(Collection<T> values) throws IOException {
            List<Integer> numbers = new ArrayList<>();
            for (T value : values) {
                Integer known = written.putIfAbsent(value, next);
                if (known == null) {
                    line.write(value);
                }
                numbers.add(known == null ? next++ : known);
            }
            return numbers;
        }
    }
}
