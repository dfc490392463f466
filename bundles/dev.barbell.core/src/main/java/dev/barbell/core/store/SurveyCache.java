package dev.barbell.core.store;

import com.google.gson.Gson;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.program.Program;
import dev.barbell.model.reliability.Survey;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Keeps the survey of the recorded program, so that only its first use needs a build and a parse. */
public record SurveyCache(Store store) {
    /** The number changes with {@link Survey} or with how one is made. */
    private static final String NAME = "survey-1.gz";

    private Seal seal() {
        return new Seal(store.cache().resolve(NAME));
    }

    public Optional<Survey> read(Program program) {
        if (!seal().holds()) {
            return Optional.empty();
        }
        try (InputStream file = Files.newInputStream(store.cache().resolve(NAME));
                Reader in = BoundedReader.text(new GZIPInputStream(file, 1 << 16))) {
            return Optional.of(new Gson().fromJson(in, Survey.class))
                    .filter(survey -> program.version().equals(survey.codeVersion()));
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** The caller holds the store's lock. */
    public void write(Survey survey) {
        try {
            AtomicFiles.replaceWithJson(
                    store.cache().resolve(NAME), store.cache().resolve("survey.new"), survey);
            seal().put();
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
