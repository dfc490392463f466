package dev.barbell.core.store;

import dev.barbell.core.store.Entry.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run to the store as it goes, so that a killed run keeps what it finished. The caller holds the store's lock.
 * Any thread may add to it.
 */
public final class Journal implements AutoCloseable {
    private interface Step {
        void write(EntryWriter entries) throws IOException;
    }

    private final Store store;
    private final RecordingBuilder recording;
    private @Nullable Writer out;
    private @Nullable EntryWriter entries;

    /** Takes over what an interrupted run left. A damaged snapshot is moved aside, and a newer format is refused. */
    public Journal(Store store) throws IOException {
        this.store = store;
        recording = loadOrSetAside(store);
        if (Files.exists(store.journal())) {
            commit();
        }
    }

    private static RecordingBuilder loadOrSetAside(Store store) throws IOException {
        try {
            return store.load();
        } catch (EntryReader.DamagedException e) {
            Files.move(
                    store.snapshot(),
                    store.snapshot().resolveSibling("recording.damaged"),
                    StandardCopyOption.REPLACE_EXISTING);
            return store.load();
        }
    }

    public synchronized void begin(Program program, Recording.Run run) {
        recording.add(program);
        recording.begin(run);
        append(writer -> {
            writer.write(program);
            writer.write(Kind.RUN, run);
        });
    }

    /** Adds a version of the code without starting a run on it. */
    public synchronized void add(Program program) {
        recording.add(program);
        append(writer -> writer.write(program));
    }

    /** Says which further tests the run will see, and which an earlier run that it resumes has done. */
    public synchronized void add(Plan plan) {
        recording.add(plan);
        append(writer -> writer.write(Kind.PLAN, plan));
    }

    /** What is stored so far. */
    public synchronized Optional<Recording> recording() {
        return recording.build();
    }

    public synchronized void add(RecordedTest test) {
        recording.add(test);
        append(writer -> writer.write(test));
    }

    public synchronized void add(OnceOnly code) {
        recording.add(code);
        append(writer -> writer.write(Kind.ONCE, code));
    }

    public synchronized void update(TestResult result) {
        recording.update(result);
        append(writer -> writer.write(Kind.RESULT, result));
    }

    /** Says that the recording run has seen every test. */
    public synchronized void complete() {
        recording.complete();
        append(writer -> writer.write(Kind.END, true));
    }

    private void append(Step step) {
        try {
            if (out == null || entries == null) {
                out = new OutputStreamWriter(Files.newOutputStream(store.journal()), StandardCharsets.UTF_8);
                entries = new EntryWriter(out);
            }
            step.write(entries);
            out.flush();
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }

    /** Folds the journal into the snapshot, and returns the result. */
    public synchronized Optional<Recording> commit() {
        Optional<Recording> built = recording.build();
        try {
            close();
            if (built.isPresent()) {
                AtomicFiles.replace(store.snapshot(), store.cache().resolve("recording.new"), file -> {
                    GZIPOutputStream zipped = new QuickGzip(file);
                    Writer text = new OutputStreamWriter(zipped, StandardCharsets.UTF_8);
                    new EntryWriter(text).write(built.get());
                    text.flush();
                    zipped.finish();
                });
            }
            Files.deleteIfExists(store.journal());
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
        return built;
    }

    /** Without a commit, the journal stays for the next reader. */
    @Override
    public synchronized void close() throws IOException {
        Writer open = out;
        out = null;
        if (open != null) {
            open.close();
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
