package dev.barbell.core.store;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.barbell.core.store.Entry.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Outputs;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the lines of one file. A source file, a shared trace or an input is written once, however many lines name it.
 */
final class EntryWriter {
    private final Writer out;
    private final Numbering<SourceFile> files = new Numbering<>(file -> write(Kind.FILE, file));
    private final Numbering<Trace> traces = new Numbering<>(trace -> write(Kind.TRACE, trace));
    private final Numbering<Input> inputs = new Numbering<>(input -> write(Kind.INPUT, input));
    private final Numbering<Dependency> dependencies = new Numbering<>(this::write);
    private @Nullable Snapshot lastSnapshot;

    EntryWriter(Writer out) throws IOException {
        this.out = out;
        out.write(Entry.HEADER + Entry.FORMAT + "\n");
    }

    /** Writes lines that go after those of a file that has been read. */
    EntryWriter(Writer out, EntryReader.End end) {
        this.out = out;
        end.files().forEach(files::addWritten);
        end.inputs().forEach(inputs::addWritten);
        end.dependencies().forEach(dependencies::addWritten);
        traces.next = end.traces();
        lastSnapshot = end.lastSnapshot();
    }

    void write(Recording recording) throws IOException {
        for (Program program : new TreeMap<>(recording.versions()).values()) {
            write(program);
        }
        for (Snapshot snapshot : recording.snapshots().values()) {
            write(snapshot);
        }
        write(Kind.RUN, recording.run());
        for (RecordedTest test : recording.tests()) {
            write(test);
        }
        for (RecordedTest pass : recording.earlierPasses()) {
            write(Kind.EARLIER, entryOf(pass));
        }
        for (Object code : recording.onceOnly()) {
            write(Kind.ONCE, code);
        }
        if (!recording.run().complete()) {
            // The run starts again, as the tests above may be from earlier ones.
            write(Kind.RUN, recording.run());
            write(Kind.PLAN, recording.plan());
        }
    }

    void write(Program program) throws IOException {
        write(Kind.VERSION, new Entry.Version(program.version(), files.of(program.files())));
    }

    void write(Snapshot snapshot) throws IOException {
        Map<String, String> filesBefore = lastSnapshot == null ? Map.of() : lastSnapshot.files();
        Outputs before =
                Optional.ofNullable(lastSnapshot).map(Snapshot::outputs).orElse(Outputs.NONE);
        Outputs after = Objects.requireNonNullElse(snapshot.outputs(), Outputs.NONE);
        boolean sameClasses = lastSnapshot != null && lastSnapshot.testClasses().equals(snapshot.testClasses());
        write(
                Kind.SNAPSHOT,
                new Entry.SnapshotStep(
                        new Snapshot(
                                snapshot.id(),
                                snapshot.folders(),
                                changed(filesBefore, snapshot.files()),
                                snapshot.outputs() == null
                                        ? null
                                        : new Outputs(
                                                changed(before.classes(), after.classes()),
                                                changed(before.resources(), after.resources())),
                                sameClasses ? List.of() : snapshot.testClasses()),
                        removed(filesBefore, snapshot.files()),
                        sameClasses,
                        removed(before.classes(), after.classes()),
                        removed(before.resources(), after.resources())));
        lastSnapshot = snapshot;
    }

    private static <V> Map<String, V> changed(Map<String, V> before, Map<String, V> after) {
        return Maps.filterEntries(after, entry -> !entry.getValue().equals(before.get(entry.getKey())));
    }

    private static List<String> removed(Map<String, ?> before, Map<String, ?> after) {
        return List.copyOf(Sets.difference(before.keySet(), after.keySet()));
    }

    private void write(Dependency dependency) throws IOException {
        int[] steps = inputs.of(dependency.inputs()).stream()
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
        for (int i = steps.length - 1; i > 0; i--) {
            steps[i] -= steps[i - 1];
        }
        write(
                Kind.DEPENDENCY,
                new Entry.Inputs(dependency.code().isEmpty() ? null : dependency.code(), Ints.asList(steps)));
    }

    void write(RecordedTest test) throws IOException {
        write(Kind.TEST, entryOf(test));
    }

    private Entry.Test entryOf(RecordedTest test) throws IOException {
        Footprint footprint = test.footprint();
        return new Entry.Test(
                test.result(),
                footprint.codeVersion(),
                footprint.snapshot(),
                footprint.whole(),
                footprint.invocations(),
                traces.of(footprint.shared()),
                footprint.usedClasses(),
                null,
                dependencies.of(footprint.dependencies()),
                footprint.shape());
    }

    void write(Kind kind, Object value) throws IOException {
        // A build may search all of its folder for insecure URLs, a journal too, and fail on a test's name or input.
        out.write(kind.name().toLowerCase(Locale.ROOT) + " "
                + Entry.JSON.toJson(value).replace("://", ":\\/\\/") + "\n");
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
