package dev.barbell.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimedRunTest {
    @Test
    void theJsonIsTakenFromAmongProgressAndNotes(@TempDir Path folder) throws Exception {
        String json = "{\n  \"tests\": [\n    {\n    }\n  ]\n}";
        Path log = Files.writeString(folder.resolve("log"), "[30 s] Recording tests\n" + json + "\nNote: {late}\n");

        assertThat(new TimedRun(0, 1, 0, false, log).json()).isEqualTo(json);
    }
}
