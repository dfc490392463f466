package dev.barbell.core.store;

import dev.barbell.core.host.InputException;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.core.store.RecordingLine.Kind;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.WarmUp;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run to the store as it goes, so that a killed run keeps what it finished. The caller holds the store's lock.
 * Any thread may add to it.
 */
public final class Journal implements AutoCloseable {

    private final Store store;
    private final RecordingBuilder recording;
    private final Optional<String> setAside;
    private volatile Map<TestKey, TestResult> earlier;
    private volatile Function<TestKey, TestKey> recordedKeys = Function.identity();
    private final List<RecordingFile.Lines> added = new ArrayList<>();

    /** Absent once the stored recording has to be written afresh. */
    private RecordingReader.@Nullable End extensible;

    private Path file;
    private boolean changed;
    private int written;
    private @Nullable Writer out;
    private @Nullable RecordingWriter entries;

    /** Takes over an interrupted run. A damaged or too old recording is set aside, and a newer one refused. */
    public Journal(Store store) throws IOException {
        this.store = store;
        file = store.journal();
        Store.Loaded loaded;
        Optional<String> unreadable = Optional.empty();
        try {
            loaded = store.load();
        } catch (RecordingReader.DamagedException | RecordingReader.OlderFormatException e) {
            boolean damaged = e instanceof RecordingReader.DamagedException;
            String name = damaged ? "recording.damaged" : "recording.old";
            Files.move(store.snapshot(), store.snapshot().resolveSibling(name), StandardCopyOption.REPLACE_EXISTING);
            loaded = store.load();
            unreadable =
                    Optional.of("The recording was " + (damaged ? "damaged" : "in the unreleased " + e.getMessage())
                            + " and is set aside as " + Store.FOLDER + "/" + name);
        }
        recording = loaded.recording();
        extensible = loaded.end()
                .filter(end -> end.format() == RecordingLine.FORMAT && !Files.exists(store.journal()))
                .orElse(null);
        setAside = unreadable;
        earlier = resultsIn(recording);

        if (Files.exists(store.journal())) {
            fold();
        }
    }

    private static Map<TestKey, TestResult> resultsIn(RecordingBuilder recording) {
        return recording.build().stream()
                .flatMap(stored -> stored.tests().stream())
                .collect(Collectors.toMap(test -> test.test().key(), RecordedTest::result));
    }

    /**
     * For a further run after one that was not committed, which saves reading the recording. The store is as that one
     * left it.
     */
    public synchronized Journal reopened() {
        earlier = resultsIn(recording);
        // The next write starts the file afresh.
        written = 0;
        return this;
    }

    /** If opening has moved the recording aside, a sentence without its full stop that says why. */
    public Optional<String> setAside() {
        return setAside;
    }

    /** Writes the run to a shard's file and not to the recording, so that all shards divide the tests alike. */
    public synchronized void divertToShard(int number, int of) throws IOException {
        file = Files.createDirectories(store.shards()).resolve(Store.shardName(number, of));
    }

    /** Adds the run in a shard's file, and returns its manifest. */
    public synchronized ShardManifest replay(Path shard) throws IOException {
        int before = recording.manifests().size();
        try {
            Store.readerOf(shard).read(shard, in -> RecordingReader.read(BoundedReader.text(in), recording));
        } catch (RecordingReader.DamagedException
                | RecordingReader.NewerFormatException
                | RecordingReader.OlderFormatException e) {
            throw new InputException(
                    shard + " is damaged or from another version of Barbell (" + e.getMessage()
                            + "). Run that shard again.",
                    e);
        }
        if (recording.manifests().size() == before) {
            throw new InputException(shard + " is from a shard that did not finish. Run that shard again.");
        }
        changed = true;
        extensible = null;
        return recording.manifests().get(before);
    }

    /**
     * The result with the test's history so far, and its own time. A run of only some classes cannot tell a test's
     * position.
     */
    public TestResult toKeep(TestResult result, WarmUp warmUp, boolean partial) {
        Optional<TestResult> last =
                Optional.ofNullable(earlier.get(recordedKeys.apply(result.test().key())));
        return warmUp.deductedFrom(
                last.map(before -> result.after(before, partial)).orElse(result), last);
    }

    /** Takes the names of the build's modules, once they are known. */
    public void expect(ModuleNames today) {
        recordedKeys = today.keysAmong(earlier.keySet());
    }

    public synchronized void add(Snapshot snapshot) {
        recording.add(snapshot);
        append(writer -> writer.write(snapshot));
    }

    public synchronized Snapshot snapshot(String id) {
        return recording.snapshot(id);
    }

    public synchronized void add(ShardManifest manifest) {
        append(writer -> writer.write(manifest));
    }

    /** Drops tests that no longer exist. */
    public synchronized void forget(List<TestKey> gone) {
        recording.forget(gone);
        append(writer -> writer.write(Kind.GONE, RecordingLine.spelled(gone)));
    }

    /** Makes a run's version the recording's, and moves the tests with these keys to it. */
    public synchronized void advance(Recording.Run run, List<TestKey> carried) {
        recording.advance(run, carried);
        // Every reader would have to translate the traces again.
        extensible = null;
        append(writer -> writer.write(
                Kind.ADVANCE,
                new RecordingLine.StoredAdvance(RecordingLine.RUNS.toStored(run), RecordingLine.spelled(carried))));
    }

    public synchronized void begin(Program program, Recording.Run run) {
        recording.add(program);
        recording.begin(run);
        extensible = null;
        append(writer -> {
            writer.write(program);
            writer.write(run);
        });
    }

    /**
     * Adds a version of the code without starting a run on it. That is long, so it is written while the run goes on.
     */
    public synchronized void add(Program program) {
        recording.add(program);
        defer(writer -> writer.write(program));
        CompletableFuture.runAsync(this::writeDeferred).exceptionally(toldByTheNextWrite -> null);
    }

    /** Says which further tests the run will see, and which an earlier run that it resumes has done. */
    public synchronized void add(RecordingProgress plan) {
        recording.add(plan);
        append(writer -> writer.write(plan));
    }

    /** What is stored so far. */
    public synchronized Optional<Recording> recording() {
        return recording.build();
    }

    public synchronized void add(RecordedTest test) {
        recording.add(test);
        append(writer -> writer.write(test));
    }

    public synchronized void add(OnceOnlyTrace code) {
        recording.add(code);
        append(writer -> writer.write(code));
    }

    public synchronized void update(TestResult result) {
        recording.update(result);
        append(writer -> writer.write(Kind.RESULT, StoredTest.RESULTS.toStored(result)));
    }

    /** Says that the recording run has seen every test. */
    public synchronized void complete() {
        recording.complete();
        append(writer -> writer.write(Kind.END, true));
    }

    private void append(RecordingFile.Lines lines) {
        defer(lines);
        writeDeferred();
    }

    private void defer(RecordingFile.Lines lines) {
        changed = true;
        added.add(lines);
    }

    private synchronized void writeDeferred() {
        if (written == added.size()) {
            return;
        }
        try {
            if (out == null || entries == null) {
                out = new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8);
                entries = new RecordingWriter(out);
            }
            for (; written < added.size(); written++) {
                added.get(written).writeTo(entries);
            }
            out.flush();
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }

    /** Folds the journal into the stored recording, unless it is a shard's. */
    public synchronized void commit() {
        if (changed && file.equals(store.journal())) {
            fold().ifPresent(built ->
                    new SourceTexts(store).keepOnly(built.snapshots().values()));
        }
    }

    private Optional<Recording> fold() {
        Optional<Recording> built = recording.build();
        try {
            close();
            if (extensible != null && recording.hasLittleWaste()) {
                new RecordingFile(store).extend(extensible, added);
            } else if (built.isPresent()) {
                new RecordingFile(store).replace(built.get());
            }
            extensible = null;
            Files.deleteIfExists(store.journal());
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
        return built;
    }

    /** Without a commit, the journal stays for the next reader. */
    @Override
    public synchronized void close() throws IOException {
        // No result depends on what is still deferred, and nothing may be written once the store's lock is gone.
        written = added.size();
        Writer open = out;
        out = null;
        if (open != null) {
            open.close();
        }
    }
}
