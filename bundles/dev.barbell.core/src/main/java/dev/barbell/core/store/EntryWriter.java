package dev.barbell.core.store;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import dev.barbell.core.store.Entry.Kind;
import dev.barbell.model.change.Snapshot;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the lines of one file. A source file or a shared trace is written once, however many lines name it. */
final class EntryWriter {
    private final Writer out;
    private final Numbering<SourceFile> files = new Numbering<>(Kind.FILE);
    private final Numbering<Trace> traces = new Numbering<>(Kind.TRACE);
    private @Nullable Snapshot lastSnapshot;

    EntryWriter(Writer out) throws IOException {
        this.out = out;
        out.write(Entry.HEADER + Entry.FORMAT + "\n");
    }

    /** Writes lines that go after those of a file that has been read. */
    EntryWriter(Writer out, EntryReader.End end) {
        this.out = out;
        end.files().forEach(file -> files.written.put(file, files.next++));
        traces.next = end.traces();
        lastSnapshot = end.lastSnapshot();
    }

    void write(Recording recording) throws IOException {
        for (Program program : new TreeMap<>(recording.versions()).values()) {
            write(program);
        }
        for (Snapshot snapshot : new TreeMap<>(recording.snapshots()).values()) {
            write(snapshot);
        }
        write(Kind.RUN, recording.run());
        for (RecordedTest test : recording.tests()) {
            write(test);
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
        MapDifference<String, String> step =
                Maps.difference(lastSnapshot == null ? Map.of() : lastSnapshot.files(), snapshot.files());
        Map<String, String> changed = new HashMap<>(step.entriesOnlyOnRight());
        step.entriesDiffering().forEach((path, digests) -> changed.put(path, digests.rightValue()));
        boolean sameClasses = lastSnapshot != null && lastSnapshot.testClasses().equals(snapshot.testClasses());
        write(
                Kind.SNAPSHOT,
                new Entry.SnapshotStep(
                        new Snapshot(
                                snapshot.id(),
                                snapshot.folders(),
                                changed,
                                snapshot.libraries(),
                                sameClasses ? List.of() : snapshot.testClasses()),
                        List.copyOf(step.entriesOnlyOnLeft().keySet()),
                        sameClasses));
        lastSnapshot = snapshot;
    }

    void write(RecordedTest test) throws IOException {
        Footprint footprint = test.footprint();
        write(
                Kind.TEST,
                new Entry.Test(
                        test.result(),
                        footprint.codeVersion(),
                        footprint.snapshot(),
                        footprint.whole(),
                        footprint.invocations(),
                        traces.of(footprint.shared()),
                        footprint.usedClasses(),
                        footprint.enteredClasses().isEmpty() ? null : footprint.enteredClasses(),
                        footprint.shape()));
    }

    void write(Kind kind, Object value) throws IOException {
        out.write(kind.name().toLowerCase(Locale.ROOT) + " " + Entry.JSON.toJson(value) + "\n");
    }

    private final class Numbering<T> {
        private final Kind kind;
        private final Map<T, Integer> written = new HashMap<>();
        private int next;

        Numbering(Kind kind) {
            this.kind = kind;
        }

        /** Writes the values that have no number yet. */
        List<Integer> of(List<T> values) throws IOException {
            List<Integer> numbers = new ArrayList<>();
            for (T value : values) {
                Integer known = written.putIfAbsent(value, next);
                if (known == null) {
                    write(kind, value);
                }
                numbers.add(known == null ? next++ : known);
            }
            return numbers;
        }
    }
}
