package dev.barbell.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.TrialEffect;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CampaignStoreTest {
    private static final Campaign.Terms TERMS = new Campaign.Terms("a.A#run()", "digest", 1, 0.2, false, 256);

    @Property(seed = "74", tries = 100)
    void aFileThatIsCutOffKeepsItsWholeTrials(@ForAll Random random) throws IOException {
        List<Injection> trials = IntStream.rangeClosed(1, 1 + random.nextInt(6))
                .mapToObj(number -> new Injection(
                        "a.A#\"é\"\n",
                        number,
                        TestKey.valueOf("m:a.ATest#t\r"),
                        random.nextLong(1, Long.MAX_VALUE),
                        random.nextBoolean() ? null : new Injection.Site("a.A", 3, 4),
                        "bit 1 flipped",
                        TrialEffect.values()[random.nextInt(TrialEffect.values().length)],
                        random.nextInt(9),
                        random.nextInt(999)))
                .toList();
        try (ScratchFolder project = ScratchFolder.create();
                Closeable lock = new Store(project.folder()).lock()) {
            CampaignStore store = new CampaignStore(new Store(project.folder()));
            try (CampaignStore.Log log = store.open(TERMS, null, trial -> true)) {
                trials.forEach(log::add);
            }
            assertThat(store.all()).containsExactly(new Campaign(TERMS, trials));

            Path file = store.store().campaigns().toFile().listFiles()[0].toPath();
            byte[] bytes = Files.readAllBytes(file);
            byte[] cut = Arrays.copyOf(bytes, random.nextInt(bytes.length));
            Files.write(file, cut);
            int lines = (int)
                    Bytes.asList(cut).stream().filter(each -> each == '\n').count();
            if (lines == 0) {
                assertThatThrownBy(store::all).hasMessageContaining("damaged");
            } else {
                assertThat(CampaignStore.read(file).campaign().trials()).isEqualTo(trials.subList(0, lines - 1));
            }
        }
    }
}
