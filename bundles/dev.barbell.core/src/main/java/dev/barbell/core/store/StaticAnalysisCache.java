package dev.barbell.core.store;

import com.google.gson.Gson;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.program.Program;
import dev.barbell.model.reliability.StaticAnalysis;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Keeps the static analysis of the recorded program, so that only its first use needs a build and a parse. */
public record StaticAnalysisCache(Store store) {
    /** The number changes with {@link StaticAnalysis} or with how one is made. */
    private static final String NAME = "survey-1.gz";

    private CacheSignature signature() {
        return new CacheSignature(store.cache().resolve(NAME));
    }

    public Optional<StaticAnalysis> read(Program program) {
        if (!signature().holds()) {
            return Optional.empty();
        }
        try (InputStream file = Files.newInputStream(store.cache().resolve(NAME));
                Reader in = BoundedReader.text(new GZIPInputStream(file, 1 << 16))) {
            return Optional.of(new Gson().fromJson(in, StaticAnalysis.class))
                    .filter(staticAnalysis -> program.version().equals(staticAnalysis.codeVersion()));
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** The caller holds the store's lock. */
    public void write(StaticAnalysis staticAnalysis) {
        try {
            AtomicFiles.replaceWithJson(
                    store.cache().resolve(NAME), store.cache().resolve(NAME + ".new"), new Gson(), staticAnalysis);
            signature().put();
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
