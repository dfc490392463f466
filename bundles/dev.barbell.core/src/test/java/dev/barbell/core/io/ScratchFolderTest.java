package dev.barbell.core.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class ScratchFolderTest {
    @Test
    void deletesWhatAKilledBarbellHasLeftAndNothingThatIsInUse() throws IOException {
        try (ScratchFolder inUse = ScratchFolder.create()) {
            Path abandoned = Files.createTempDirectory("barbell-scratch");
            FileUtils.copyFile(
                    inUse.folder().resolve(".locked").toFile(),
                    abandoned.resolve(".locked").toFile());

            ScratchFolder.create().close();

            assertThat(abandoned).doesNotExist();
            assertThat(inUse.folder()).exists();
        }
    }
}
