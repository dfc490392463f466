package dev.barbell.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.predict.Dataset;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
    @Test
    void aModelIsReadBackAndDamageIsRefused(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("model.json.gz");
        Predictor model = ModelFile.shipped();
        ModelFile.write(model, file);
        assertThat(ModelFile.read(file)).isEqualTo(model);

        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("damaged");
    }

    @Test
    void theShippedModelHasSeenFiveProjectsAndFiveHundredVariables() throws IOException {
        Dataset variables = ModelFile.shipped().variables();
        assertThat(variables.projects()).hasSizeGreaterThanOrEqualTo(5);
        assertThat(variables.rows()).hasSizeGreaterThanOrEqualTo(500);
    }
}
