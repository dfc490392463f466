package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.change.RecordedSources;
import dev.barbell.core.store.AnalysisCache;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.ExecutionCounts;
import java.io.File;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stored data and reports that come from someone else. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ForeignDataTest {
    private Fixture recorded;

    @BeforeAll
    void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.example("lamp", folder).withoutMaven();
        recorded.json("rank");
    }

    @Test
    void cachedClassesThatAreNotItsOwnAreNotRun(@TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder);
        Path source = Files.writeString(
                folder.resolve("Relay.java"),
                "package lamp; class Relay { static boolean flip(boolean state) { throw new Error(); } }");
        Path classes = project.path(".barbell/cache/classes")
                .toFile()
                .listFiles(File::isDirectory)[0]
                .toPath();
        assertThat(classes.resolve("lamp/Relay.class")).exists();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", classes.toString(), source.toString()))
                .isZero();

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(2, 0, 0));
    }

    @Test
    void anAnalysisThatIsNotItsOwnIsNotOpened(@TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder);
        AnalysisCache cache = new AnalysisCache(new Store(project.path("")));
        assertThat(cache.readLast()).isPresent();
        project.write(".barbell/cache/analysis.bin.seal", new byte[Long.BYTES]);
        assertThat(cache.readLast()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sources", "journal", "build-failures.json", "cache/classes"})
    void linksAreRefused(String name, @TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder);
        Path precious = Files.writeString(
                Files.createDirectory(folder.resolve("elsewhere")).resolve("precious"), "mine");
        FileUtils.deleteQuietly(project.path(".barbell/" + name).toFile());
        Files.createSymbolicLink(
                project.path(".barbell/" + name), name.equals("sources") ? precious.getParent() : precious);

        assertThat(project.barbell("record").refusal()).contains(name, "is a link");
        assertThat(precious).hasContent("mine");
    }

    @Test
    void onlyTheUsersOwnBuildLeadsOutOfTheProject(@TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder)
                .write("../shared/Secret.java", "class Secret {}")
                .with("--source", "../shared");
        assertThat(project.json("record").get("tests").getAsInt()).isEqualTo(2);
        assertThat(project.json("rank").get("stale").getAsBoolean()).isFalse();
        assertThat(new RecordedSources(
                                new Store(project.path("")), project.recorded().recording())
                        .today("../shared/Secret.java"))
                .isEqualTo("class Secret {}");

        project.write(".barbell/cache/outside.json", "[\"..\"]");

        assertThat(project.json("rank").get("stale").getAsBoolean()).isTrue();
        assertThat(new RecordedSources(
                                new Store(project.path("")), project.recorded().recording())
                        .today("../shared/Secret.java"))
                .isEmpty();
        Files.copy(project.path(".barbell/recording.gz"), folder.resolve("other.gz"));
        assertThat(new SourceTexts(new Store(project.path(""))).read("../../../other.gz"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        .barbell/recording.gz  | barbell 4\\ngone [               | "a",       | rank
        .barbell/recording.gz  | barbell 4\\n                     | trace "AAA=.AAAA.AA=="\\n | status
        .barbell/mutants.gz    | {"format":1,"files":[{"path":"  | aaaaaaaa   | redundant
        .barbell/model.json.gz | {"format":1,"model":{"methods":{"attributes":[ | "a", | predict
        mutations.xml          | <mutations><mutation><mutator>  | aaaaaaaa   | mutate --import mutations.xml
        faults.csv             | test,fault\\n                    | a,b\\n      | evaluate --faults faults.csv
        """)
    void whatWouldFillTheHeapIsRefusedAndKept(
            String name, String head, String repeated, String command, @TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder).inHeapOf("64m");
        byte[] piece = repeated.translateEscapes().repeat(1 << 12).getBytes(StandardCharsets.UTF_8);
        try (OutputStream file = Files.newOutputStream(project.path(name));
                OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(file) : file) {
            out.write(head.translateEscapes().getBytes(StandardCharsets.UTF_8));
            for (int written = 0; written < 60 << 20; written += piece.length) {
                out.write(piece);
            }
        }
        String[] words = command.split(" ");

        assertThat(project.barbell(words[0], Arrays.copyOfRange(words, 1, words.length))
                        .refusal())
                .contains(Path.of(name).getFileName() + " needs more memory");
        assertThat(project.path(name)).exists();
    }

    @Test
    void aReportCannotPullInOtherFiles(@TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder).write("../secret", "the secret");
        project.write(
                "mutations.xml",
                "<!DOCTYPE mutations [<!ENTITY e SYSTEM '"
                        + folder.resolve("secret").toUri() + "'>]><mutations>&e;</mutations>");
        assertThat(project.barbell("mutate", "--import", "mutations.xml").refusal())
                .contains("not a whole mutations.xml")
                .doesNotContain("the secret");
    }
}
