package dev.barbell.core.store;

import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import com.google.gson.Gson;
import dev.barbell.core.host.InputException;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A trained model's file. */
public final class ModelFile {
    private static final VersionedJson<StoredModel> FORMAT =
            new VersionedJson<>(1, "model", StoredModel.class, 64, "train the model again");

    private ModelFile() {}

    public static Predictor shipped() {
        return FORMAT.read(
                Resources.asByteSource(Predictor.shipped()),
                "The model that Barbell ships",
                new Gson(),
                StoredModel.COPIER::toModel);
    }

    public static Predictor read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is no file. Name a model that 'barbell predict --train' wrote.");
        }
        return FORMAT.read(MoreFiles.asByteSource(file), file.toString(), new Gson(), StoredModel.COPIER::toModel);
    }

    public static void write(Predictor model, Path file) throws IOException {
        FORMAT.write(
                file, file.resolveSibling(file.getFileName() + ".new"), new Gson(), StoredModel.COPIER.toStored(model));
    }
}
