package dev.barbell.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.core.io.ScratchFolder;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MutantStoreTest {
    @Property(seed = "63", tries = 150)
    void whatIsWrittenIsReadBackAndDamageIsRefused(@ForAll Random random) throws IOException {
        List<Mutant> mutants = IntStream.range(0, 1 + random.nextInt(5))
                .mapToObj(index -> new Mutant(
                        "a.A",
                        "<init>",
                        "()V",
                        3,
                        "Math",
                        index,
                        "\"é\"\n",
                        Mutant.Status.KILLED,
                        tests(random),
                        tests(random)))
                .toList();
        List<MutatedFile> files = List.of(new MutatedFile(
                "A.java",
                "1",
                random.nextBoolean(),
                List.of(new MutatedFile.MutatedClass(new SuiteId("m"), "a.A", mutants))));
        try (ScratchFolder project = ScratchFolder.create();
                Closeable lock = new Store(project.folder()).lock()) {
            MutantStore store = new MutantStore(new Store(project.folder()));
            store.write(files);
            assertThat(store.read()).isEqualTo(files);

            byte[] bytes = Files.readAllBytes(store.store().mutants());
            Files.write(store.store().mutants(), Arrays.copyOf(bytes, random.nextInt(bytes.length)));
            assertThatThrownBy(store::read).hasMessageContaining("cut off or damaged");
        }
    }

    private static List<TestKey> tests(Random random) {
        return random.ints(random.nextInt(4), 0, 5)
                .mapToObj(number -> TestKey.valueOf("m:" + number))
                .toList();
    }
}
