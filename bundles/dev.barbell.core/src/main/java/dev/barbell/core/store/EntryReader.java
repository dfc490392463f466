package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.barbell.core.store.Entry.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Outputs;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    private @Nullable Snapshot lastSnapshot;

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
            @Nullable Snapshot lastSnapshot) {}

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
            case FILE -> files.add(Consistency.checked((SourceFile) value, line.length()));
            case TRACE -> traces.add((Trace) value);
            case VERSION -> recording.add(program((Entry.Version) value));
            case RUN -> recording.begin((Recording.Run) value);
            case TEST -> recording.add(test((Entry.Test) value));
            case EARLIER -> recording.addEarlier(test((Entry.Test) value));
            case INPUT -> inputs.add((Input) value);
            case DEPENDENCY -> dependencies.add(dependency((Entry.Inputs) value));
            case ONCE -> recording.add((OnceOnly) value);
            case RESULT -> recording.update((TestResult) value);
            case PLAN -> recording.add((Plan) value);
            case SNAPSHOT -> recording.add(snapshot((Entry.SnapshotStep) value));
            case GONE -> recording.forget(List.of((String[]) value));
            case ADVANCE -> recording.advance((Entry.Advance) value);
            case SHARE -> recording.add((Share) value);
            case END -> recording.complete();
        }
    }

    private Snapshot snapshot(Entry.SnapshotStep step) {
        Snapshot changed = step.changed();
        changed.folders().stream()
                .filter(folder -> folder.role().isJava())
                .forEach(folder -> Charset.forName(folder.charset()));
        List<String> classes = (step.sameTestClasses() ? Objects.requireNonNull(lastSnapshot) : changed).testClasses();
        Outputs before =
                Optional.ofNullable(lastSnapshot).map(Snapshot::outputs).orElse(Outputs.NONE);
        Outputs outputs = changed.outputs();
        lastSnapshot = new Snapshot(
                changed.id(),
                changed.folders(),
                patched(lastSnapshot == null ? Map.of() : lastSnapshot.files(), step.removed(), changed.files()),
                outputs == null
                        ? null
                        : new Outputs(
                                patched(before.classes(), step.removedClasses(), outputs.classes()),
                                patched(before.resources(), step.removedResources(), outputs.resources())),
                classes);
        return lastSnapshot;
    }

    private static <V> Map<String, V> patched(
            Map<String, V> before, @Nullable List<String> removed, Map<String, V> changed) {
        Map<String, V> after = new HashMap<>(before);
        Objects.requireNonNull(removed).forEach(after::remove);
        after.putAll(changed);
        return after;
    }

    private Dependency dependency(Entry.Inputs stored) {
        int[] numbers = Ints.toArray(stored.steps());
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
        return new Dependency(
                Objects.requireNonNullElse(stored.code(), Trace.EMPTY),
                IntStream.of(numbers).mapToObj(inputs::get).toList());
    }

    private List<Dependency> dependenciesOf(Entry.Test test) {
        if (test.enteredClasses() != null) {
            return List.of(
                    Dependency.on(Lists.transform(test.enteredClasses(), name -> Input.of(Input.Kind.ENTERED, name))));
        }
        return Stream.ofNullable(test.dependencies())
                .flatMap(List::stream)
                .map(dependencies::get)
                .toList();
    }

    private Program program(Entry.Version version) {
        Preconditions.checkArgument(
                Set.copyOf(version.files()).size() == version.files().size(), "a file twice");
        return new Program(
                Objects.requireNonNull(version.version()),
                version.files().stream().map(files::get).toList());
    }

    private RecordedTest test(Entry.Test test) {
        List<Trace> shared = test.shared().stream().map(traces::get).toList();
        return new RecordedTest(
                test.result(),
                new Footprint(
                        test.codeVersion(),
                        test.snapshot(),
                        test.whole(),
                        test.invocations(),
                        shared,
                        test.usedClasses(),
                        dependenciesOf(test),
                        test.shape()));
    }
}
