package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Ints;
import dev.barbell.core.store.Entry.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.Snapshot;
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
final class EntryReader {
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

    private final List<Input> inputs = new ArrayList<>();
    private final List<Dependency> dependencies = new ArrayList<>();
    private Snapshot lastSnapshot = StoredSnapshot.NONE;

    private EntryReader(RecordingBuilder recording) {
        this.recording = recording;
    }

    /** What further lines of a file may refer to. */
    record End(
            int format,
            List<SourceFile> files,
            int traces,
            List<Input> inputs,
            List<Dependency> dependencies,
            Snapshot lastSnapshot) {}

    static End read(BufferedReader in, RecordingBuilder recording) throws IOException {
        EntryReader reader = new EntryReader(recording);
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
        if (!header.startsWith(Entry.HEADER)) {
            throw new IllegalArgumentException("no header");
        }
        int format = Integer.parseInt(header.substring(Entry.HEADER.length()));
        if (format > Entry.FORMAT) {
            throw new NewerFormatException(format);
        } else if (format < Entry.OLDEST_FORMAT) {
            throw new OlderFormatException(format);
        }
        return format;
    }

    private void accept(String line) {
        int space = line.indexOf(' ');
        Kind kind = Kind.valueOf(line.substring(0, space).toUpperCase(Locale.ROOT));
        Object value = Objects.requireNonNull(Entry.JSON.fromJson(line.substring(space + 1), kind.type()));
        switch (kind) {
            case FILE -> files.add(Consistency.checked(((StoredFile) value).toModel(), line.length()));
            case TRACE -> traces.add((Trace) value);
            case VERSION -> recording.add(program((Entry.StoredVersion) value));
            case RUN -> recording.begin(((Entry.StoredRun) value).toModel());
            case TEST -> recording.add(((StoredTest) value).toModel(traces, dependencies));
            case EARLIER -> recording.addEarlier(((StoredTest) value).toModel(traces, dependencies));
            case INPUT -> add((Entry.StoredInput) value);
            case DEPENDENCY -> dependencies.add(dependency((Entry.StoredDependency) value));
            case ONCE -> add((Entry.StoredOnce) value);
            case RESULT -> recording.update(((StoredTest.StoredResult) value).toModel());
            case PLAN -> add((Entry.StoredPlan) value);
            case SNAPSHOT -> add((StoredSnapshot) value);
            case GONE -> recording.forget(Entry.keysIn(List.of((String[]) value)));
            case ADVANCE -> add((Entry.StoredAdvance) value);
            case SHARE -> add((Entry.StoredShare) value);
            case END -> recording.complete();
        }
    }

    private void add(Entry.StoredInput input) {
        inputs.add(new Input(input.kind(), input.name(), input.digest()));
    }

    private void add(Entry.StoredOnce code) {
        recording.add(new OnceOnly(code.module(), code.body(), code.counter(), code.codeVersion(), code.trace()));
    }

    private void add(Entry.StoredPlan plan) {
        recording.add(new Plan(Entry.keysIn(plan.planned()), Entry.keysIn(plan.done())));
    }

    private void add(StoredSnapshot snapshot) {
        lastSnapshot = snapshot.toModel(lastSnapshot);
        recording.add(lastSnapshot);
    }

    private void add(Entry.StoredAdvance advance) {
        recording.advance(advance.run().toModel(), Entry.keysIn(advance.carried()));
    }

    private void add(Entry.StoredShare share) {
        Recording.Run run = share.run() == null ? null : share.run().toModel();
        recording.add(new Share(
                share.number(),
                share.of(),
                share.snapshot(),
                Entry.keysIn(share.known()),
                Entry.keysIn(share.own()),
                run));
    }

    private Dependency dependency(Entry.StoredDependency stored) {
        int[] numbers = Ints.toArray(stored.steps());
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
        return new Dependency(
                Objects.requireNonNullElse(stored.code(), Trace.EMPTY),
                IntStream.of(numbers).mapToObj(inputs::get).toList());
    }

    private Program program(Entry.StoredVersion version) {
        Preconditions.checkArgument(
                Set.copyOf(version.files()).size() == version.files().size(), "a file twice");
        return new Program(
                Objects.requireNonNull(version.version()),
                version.files().stream().map(files::get).toList());
    }
}
