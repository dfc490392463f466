package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With the real PIT. docs/events.md says which test kills which of the circular queue's mutants. */
class MutationTest {
    static final List<String> FACTORS =
            List.of("wraps 63 8.75 6 203 8", "full 29 8.75 2 125 3", "clears 43 3.75 3 67 0", "empty 39 1.25 1 39 1");

    @TempDir
    private Path folder;

    @Test
    void theQueuesMatrixFeedsMfwaEvaluateAndTheReport() throws Exception {
        Fixture queue = Fixture.example("queue", folder).withoutMaven();
        queue.json("record", "--states");

        JsonObject mutated = queue.json("mutate");

        assertThat(rows(mutated, "survivors", "line", "description"))
                .containsExactly("34 changed conditional boundary", "34 negated conditional");
        assertThat(EventsTest.factors(queue.json("rank", "--strategy", "mfwa"))).containsExactlyElementsOf(FACTORS);
        queue.write("matrix.csv", queue.barbell("mutate", "--format", "csv").text(0));
        assertThat(queue.json("evaluate", "--faults", "matrix.csv", "--strategy", "mfwa")
                        .get("faults"))
                .isEqualTo(mutated.get("killed"));
        queue.barbell("report").text(0);
        assertThat(queue.path(".barbell/report.html")).content().contains("id='mutants'", "Ring.clear:");
    }

    @Test
    @Tag("slow")
    void aTestThatKillsMoreIsNotRedundantAndOnlyChangedFilesRunAgain() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Sum", "static int of(int a, int b) { return a + b; }")
                .mainClass("Sign", "static int flip(int n) { return -n; }")
                .testClass("SumTest", """
                        @Test void a() { Assertions.assertEquals(2, Sum.of(2, 0)); }
                        @Test void b() { Assertions.assertEquals(3, Sum.of(2, 1)); }
                        @Test void c() { Assertions.assertEquals(5, Sum.of(5, 0)); }
                        """)
                .testClass("SignTest", "@Test void flips() { Assertions.assertEquals(-1, Sign.flip(1)); }");

        // Only b tells a + b from a − b.
        assertThat(rows(project.json("mutate"), "soleKills", "method", "description"))
                .contains("Sum.of Replaced integer addition with subtraction");
        assertThat(rows(project.json("redundant"), "tests", "id", "verdict", "mutation"))
                .containsExactlyInAnyOrder("app.SumTest#b same-path refuted", "app.SumTest#c redundant confirmed");

        JsonObject again = project.edit("Sign.java", "-n", "0 - n").json("mutate");
        assertThat(List.of(
                        again.get("filesMutated").getAsInt(),
                        again.get("filesKept").getAsInt()))
                .containsExactly(1, 1);

        assertThat(project.edit("Sign.java", "0 - n", "n")
                        .barbell("mutate", "--changed")
                        .refusal())
                .contains("app.SignTest#flips fails", "'exclude' line");
    }

    @Test
    void aRunThatCoversNoMutantIsAnError() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Idle", "Idle() {} int one() { return 1; }")
                .testClass("IdleTest", "@Test void builds() { new Idle(); }");

        assertThat(project.barbell("mutate").refusal()).contains("No test covered a mutant");
        assertThat(project.path(".barbell/mutants.gz")).doesNotExist();
    }

    @Test
    void aReportIsImportedOnlyWithItsMatrix() throws Exception {
        Fixture project = Fixture.example("queue", folder);
        FileUtils.copyDirectory(new File("formats/4"), project.path(".barbell").toFile());
        String report = """
                <mutations><mutation detected='true' status='KILLED'>
                <mutatedClass>queue.Ring</mutatedClass><mutatedMethod>poll</mutatedMethod><lineNumber>23</lineNumber>
                <killingTests>[engine:junit-jupiter]/[class:queue.RingTest]/[method:empty()]</killingTests>
                <description>&lt;b&gt;negated</description></mutation></mutations>
                """;

        assertThat(project.write("first.xml", report.replace("killingTests", "killingTest"))
                        .barbell("mutate", "--import", "first.xml")
                        .refusal())
                .contains("-DfullMutationMatrix=true");
        assertThat(project.write("other.xml", report.replace("RingTest", "Other"))
                        .barbell("mutate", "--import", "other.xml")
                        .refusal())
                .contains("that one of its tests covers");
        assertThat(rows(
                        project.write("full.xml", report).json("mutate", "--import", "full.xml"),
                        "soleKills",
                        "line",
                        "description"))
                .containsExactly("23 <b>negated");
        // PIT's Maven plug-in wrote this one.
        JsonObject real = project.json(
                "mutate",
                "--import",
                Path.of("formats/pit/mutations.xml").toAbsolutePath().toString());
        assertThat(rows(real, "mutants", "status")).hasSize(14);
        assertThat(rows(real, "survivors", "line")).containsExactly("34", "34");
    }

    @Test
    @Tag("slow")
    void stoppingItEndsPitAndItsJvms() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "static int one() { return 1; }")
                .testClass("OneTest", """
                        @Test void waitsOnAMutant() throws Exception {
                            if (One.one() != 1) {
                                java.nio.file.Files.createFile(java.nio.file.Path.of("waiting"));
                                Thread.sleep(600_000);
                            }
                        }
                        """);
        Execution mutation = project.start("mutate");
        Execution.await(() -> Files.exists(project.path("waiting")));
        List<ProcessHandle> jvms = mutation.process().descendants().toList();

        mutation.process().destroy();

        assertThat(mutation.result().err()).contains("Stopped");
        assertThat(jvms).hasSizeGreaterThan(1);
        Execution.await(() -> jvms.stream().noneMatch(ProcessHandle::isAlive));
    }
}
