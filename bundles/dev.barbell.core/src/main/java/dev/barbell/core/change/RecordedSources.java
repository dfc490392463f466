package dev.barbell.core.change;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.io.MoreFiles;
import dev.barbell.core.store.AllowedPaths;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.source.compare.CodeQuotes;
import dev.barbell.source.compare.LineMap;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The text of each main file as it was recorded, and as it is now. */
public final class RecordedSources {
    private static final int FILES_KEPT = 32;

    private final Store store;
    private final Optional<Snapshot> snapshot;

    public RecordedSources(Store store, Recording recording) {
        this.store = store;
        snapshot = recording.snapshot();
    }

    /** Nothing if it is lost. */
    public Optional<String> recorded(String path) {
        return snapshot.map(known -> known.files().get(path)).flatMap(new SourceTexts(store)::read);
    }

    /** Empty if the file is gone. */
    public String today(String path) throws IOException {

        WatchedFiles watched = new WatchedFiles(snapshot.map(Snapshot::folders).orElse(List.of()));
        return new AllowedPaths(store).has(path)
                        && Files.isRegularFile(store.root().resolve(path))
                ? FileVersion.of(path, MoreFiles.asByteSource(store.root().resolve(path)), watched)
                        .text()
                : "";
    }

    /** From a recorded line to its line in a later text. */
    public IntFunction<OptionalInt> linesIn(String path, String later) {
        Optional<LineMap> lines = recorded(path).map(text -> new LineMap(text, later));
        return line -> lines.map(known -> known.later(line)).orElse(OptionalInt.empty());
    }

    /**
     * Where a line of today's file was when it was recorded. An edited one keeps its distance to the last that is not.
     */
    public int recordedLine(String path, int line) throws IOException {
        String text = today(path);
        LineMap back = new LineMap(text, recorded(path).orElse(text));
        for (int above = (int) Math.min(line, text.lines().count()); above > 0; above--) {
            OptionalInt was = back.later(above);
            if (was.isPresent()) {
                return was.getAsInt() + line - above;
            }
        }
        return line;
    }

    /** The recorded code by its file's path. The function keeps the last few files that it has parsed. */
    public Function<String, Optional<CodeQuotes>> quotes() {
        return CacheBuilder.newBuilder()
                .maximumSize(FILES_KEPT)
                .build(CacheLoader.from((String path) -> recorded(path).map(CodeQuotes::new)))::getUnchecked;
    }
}
