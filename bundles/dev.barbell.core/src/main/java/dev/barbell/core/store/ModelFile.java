package dev.barbell.core.store;

import com.google.gson.Gson;
import com.google.gson.stream.JsonReader;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A trained model, as one JSON object in gzip. */
public final class ModelFile {
    private static final int FORMAT = 1;

    private record Content(int format, StoredModel model) {}

    private ModelFile() {}

    public static Predictor shipped() throws IOException {
        try (InputStream in = Predictor.shipped()) {
            return read(in, "The model that Barbell ships");
        }
    }

    public static Predictor read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is no file. Name a model that 'barbell predict --train' wrote.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    private static Predictor read(InputStream in, String name) {
        try {
            return new BoundedReader(name, 64, "Train the model again.").unpack(in, json -> parse(json, name));
        } catch (InputException newer) {
            throw newer;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + " is damaged, or no model. Delete it, or train it again.", e);
        }
    }

    private static Predictor parse(InputStream json, String name) throws IOException {
        JsonReader reader = VersionedJson.open(
                json,
                FORMAT,
                "model",
                "A newer Barbell wrote " + name + ". Upgrade Barbell, or train the model again.");
        return StoredModel.COPIER.toModel(new Gson().fromJson(reader, StoredModel.class));
    }

    public static void write(Predictor model, Path file) throws IOException {
        AtomicFiles.replaceWithJson(
                file,
                file.resolveSibling(file.getFileName() + ".new"),
                new Content(FORMAT, StoredModel.COPIER.toStored(model)));
    }
}
