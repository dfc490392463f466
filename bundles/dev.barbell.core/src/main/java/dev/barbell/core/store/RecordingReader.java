package dev.barbell.core.store;

import static dev.barbell.core.store.RecordingLine.ONCE;
import static dev.barbell.core.store.RecordingLine.PLANS;
import static dev.barbell.core.store.RecordingLine.RUNS;
import static dev.barbell.core.store.RecordingLine.SHARDS;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Ints;
import dev.barbell.core.store.RecordingLine.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.Trace;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the lines of one file into a recording. */
final class RecordingReader {
    /** A line that cannot be read. The lines before it have been. */
    static final class DamagedException extends IOException {
        private static final long serialVersionUID = 1;

        DamagedException(int line, Throwable cause) {
            super("line " + line + " cannot be read", cause);
        }
    }

    static final class NewerFormatException extends IOException {
        private static final long serialVersionUID = 1;

        NewerFormatException(int format) {
            super("format " + format);
        }
    }

    /** A format from before the first release. */
    static final class OlderFormatException extends IOException {
        private static final long serialVersionUID = 1;

        OlderFormatException(int format) {
            super("format " + format);
        }
    }

    private final RecordingBuilder recording;
    private final List<SourceFile> files = new ArrayList<>();
    private final List<Trace> traces = new ArrayList<>();

    private final List<TestInput> inputs = new ArrayList<>();
    private final List<InputDependency> dependencies = new ArrayList<>();
    private Snapshot lastSnapshot = StoredSnapshot.NONE;

    private RecordingReader(RecordingBuilder recording) {
        this.recording = recording;
    }

    /** What further lines of a file may refer to. */
    record End(
            int format,
            List<SourceFile> files,
            int traces,
            List<TestInput> inputs,
            List<InputDependency> dependencies,
            Snapshot lastSnapshot) {}

    static End read(BufferedReader in, RecordingBuilder recording) throws IOException {
        RecordingReader reader = new RecordingReader(recording);
        int number = 1;
        try {
            int format = formatOf(Objects.requireNonNullElse(in.readLine(), ""));
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                number++;
                reader.accept(line);
            }
            return new End(
                    format,
                    reader.files,
                    reader.traces.size(),
                    reader.inputs,
                    reader.dependencies,
                    reader.lastSnapshot);
        } catch (RuntimeException e) {
            throw new DamagedException(number, e);
        }
    }

    private static int formatOf(String header) throws IOException {
        if (!header.startsWith(RecordingLine.HEADER)) {
            throw new IllegalArgumentException("no header");
        }
        int format = Integer.parseInt(header.substring(RecordingLine.HEADER.length()));
        if (format > RecordingLine.FORMAT) {
            throw new NewerFormatException(format);
        } else if (format < RecordingLine.OLDEST_FORMAT) {
            throw new OlderFormatException(format);
        }
        return format;
    }

    private void accept(String line) {
        int space = line.indexOf(' ');
        Kind kind = Kind.valueOf(line.substring(0, space).toUpperCase(Locale.ROOT));
        Object value = Objects.requireNonNull(RecordingLine.JSON.fromJson(line.substring(space + 1), kind.type()));
        switch (kind) {
            case FILE ->
                files.add(ConsistencyCheck.checked(StoredFile.COPIER.toModel((StoredFile) value), line.length()));
            case TRACE -> traces.add((Trace) value);
            case VERSION -> recording.add(program((RecordingLine.StoredVersion) value));
            case RUN -> recording.begin(RUNS.toModel((RecordingLine.StoredRun) value));
            case TEST -> recording.add(((StoredTest) value).toModel(traces, dependencies));
            case EARLIER -> recording.addEarlier(((StoredTest) value).toModel(traces, dependencies));
            case INPUT -> add((RecordingLine.StoredInput) value);
            case DEPENDENCY -> dependencies.add(dependency((RecordingLine.StoredDependency) value));
            case ONCE -> recording.add(ONCE.toModel((RecordingLine.StoredOnce) value));
            case RESULT -> recording.update(StoredTest.RESULTS.toModel((StoredTest.StoredResult) value));
            case PLAN -> recording.add(PLANS.toModel((RecordingLine.StoredPlan) value));
            case SNAPSHOT -> add((StoredSnapshot) value);
            case GONE -> recording.forget(RecordingLine.keysIn(List.of((String[]) value)));
            case ADVANCE -> add((RecordingLine.StoredAdvance) value);
            case SHARE -> recording.add(SHARDS.toModel((RecordingLine.StoredManifest) value));
            case END -> recording.complete();
        }
    }

    private void add(RecordingLine.StoredInput input) {
        inputs.add(new TestInput(input.kind(), input.name(), input.digest()));
    }

    private void add(StoredSnapshot snapshot) {
        lastSnapshot = snapshot.toModel(lastSnapshot);
        recording.add(lastSnapshot);
    }

    private void add(RecordingLine.StoredAdvance advance) {
        recording.advance(RUNS.toModel(advance.run()), RecordingLine.keysIn(advance.carried()));
    }

    private InputDependency dependency(RecordingLine.StoredDependency stored) {
        int[] numbers = Ints.toArray(stored.steps());
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
        return new InputDependency(
                Objects.requireNonNullElse(stored.code(), Trace.EMPTY),
                IntStream.of(numbers).mapToObj(inputs::get).toList());
    }

    private Program program(RecordingLine.StoredVersion version) {
        Preconditions.checkArgument(
                Set.copyOf(version.files()).size() == version.files().size(), "a file twice");
        return new Program(
                Objects.requireNonNull(version.version()),
                version.files().stream().map(files::get).toList());
    }
}
