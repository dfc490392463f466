package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Campaigns on code that a fault turns against its JVM and its files. */
class CampaignTest {
    private static final String WORK = """
        static int runs;
        static int deep(int left) { return left == 1 ? 1 : 1 + deep(left - 1); }
        static long all(int loops, int size, int depth, int code) throws Exception {
            java.nio.file.Files.writeString(java.nio.file.Path.of("notes.txt"), "overwritten");
            if (code != 1) { System.exit(3); }
            long sum = 0;
            for (long i = 0; i != loops; i++) { sum++; }
            return sum + new long[size].length + deep(depth) + ++runs;
        }
        """;

    private static Fixture work(Path folder) throws IOException {
        return Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", WORK)
                .testClass("WorkTest", """
            @Test void findsNothingLeftByAnotherRun() throws Exception {
                Assertions.assertNull(System.setProperty("left", "behind"));
                Assertions.assertEquals("mine", java.nio.file.Files.readString(java.nio.file.Path.of("notes.txt")));
                Assertions.assertEquals(7, Work.all(2, 2, 2, 1));
            }
            """)
                .write("notes.txt", "mine");
    }

    @Test
    void trialsThatEndBadlyAreCountedAndReachNeitherTheNextNorTheProject(@TempDir Path folder) throws Exception {
        Fixture project = work(folder)
                .with("--jvm-arg=-Druns=" + Files.createFile(folder.resolve("runs")))
                .testClass("XTest", """
            @Test void differsLater() throws Exception {
                // Its recording and its two golden runs agree.
                var count = java.nio.file.Path.of(System.getProperty("runs"));
                java.nio.file.Files.writeString(count, "x", java.nio.file.StandardOpenOption.APPEND);
                if (java.nio.file.Files.size(count) > 3) { Work.deep(1); }
                Work.all(2, 2, 2, 1);
            }
            @Test void listens() throws Exception {
                new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()).close();
                Work.all(2, 2, 2, 1);
            }
            @Test void differs() throws Exception {
                Work.all(2, 2, 2, 1);
                Work.all(2, 1 + (int) (System.nanoTime() % 99_991), 2, 1);
            }
            """);
        project.json("record");
        project.write("notes.txt", "mine");

        JsonObject campaign =
                project.json("inject", "--yes", "--method", "Work.all", "--chosen", "1", "--trials", "6", "--list");

        assertThat(Result.rows(campaign, "trials", "variable", "effect").stream()
                        .map(row -> row.replaceAll("\\S*[#/]", "")))
                .contains("loops hung", "size out-of-memory", "depth stack-overflow", "code exited", "runs test-failed")
                .noneMatch(row -> row.endsWith("void"));
        assertThat(Result.rows(campaign, "trials", "test")).containsOnly("app.WorkTest#findsNothingLeftByAnotherRun");
        assertThat(campaign.get("notes").toString())
                .contains(
                        "XTest#listens, for opening a socket",
                        "2 tests, such as XTest#differs, for taking another way");
        assertThat(project.path("notes.txt")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoppedCampaignKeepsItsTrialsAndLeavesNoJvm(boolean killed, @TempDir Path folder) throws Exception {
        Fixture project = Fixture.example("lamp", folder).withoutMaven();
        Process barbell = project.start("inject", "--yes", "--trials", "10000").process();
        List<ProcessHandle> children;
        try {
            Execution.await(() -> storedTrials(project) > 8);
            children = barbell.descendants().toList();
        } finally {
            (killed ? barbell.destroyForcibly() : barbell).destroy();
            barbell.waitFor();
        }
        assertThat(children).isNotEmpty();
        Execution.await(
                () -> children.stream().allMatch(child -> child.info().command().isEmpty()));

        assertThat(project.json("inject", "--trials", "2").get("trialsKept").getAsInt())
                .isEqualTo(8);
    }

    private static int storedTrials(Fixture project) {
        try {
            return new CampaignStore(new Store(project.path("")))
                    .all().stream()
                            .mapToInt(campaign -> campaign.trials().size())
                            .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    @Tag("slow")
    void aProjectTrainsItsOwnModel(@TempDir Path folder) throws Exception {
        String steps = IntStream.range(0, 24)
                .mapToObj(i -> "static int m" + i + "(int v" + i + ") { return "
                        + (i == 23 ? "v23" : "m" + (i + 1) + "(v" + i + " / 2 + 1)") + "; }\n")
                .collect(Collectors.joining());
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Chain", steps)
                .testClass("ChainTest", "@Test void ends() { Assertions.assertEquals(2, Chain.m0(9)); }");
        assertThat(project.barbell("predict", "--train").err()).contains("no campaign", "barbell inject");
        project.json("inject", "--yes", "--method", "Chain.m23", "--whole-path", "--trials", "5");

        JsonObject trained = project.json("predict", "--train", "--method", "Chain.m23");

        assertThat(trained.get("trainedOn").toString()).isEqualTo("[\"project\"]");
        assertThat(Result.rows(trained, "variables", "predictedRank")).hasSize(24);
        assertThat(trained.getAsJsonArray("variables").asList())
                .filteredOn(row -> row.getAsJsonObject().has("predictedTop"))
                .hasSize(8);
        assertThat(project.path(".barbell/model.json.gz")).exists();
    }

    @Test
    @Tag("slow")
    void junit4OnJava8TakesTrialsToo(@TempDir Path folder) throws Exception {
        Fixture project = Fixture.named("order-junit4", folder)
                .with("--maven-arg=-Djunit.version=4.11", "--maven-arg=-Djvm=" + Fixture.jdk(8) + "/bin/java");
        assertThat(Result.rows(project.json("inject", "--yes", "--trials", "3", "--list"), "trials", "effect"))
                .isNotEmpty()
                .doesNotContain("void");
    }

    @Test
    @Tag("slow")
    void aRecordingServesWhateverItCalledTheModule(@TempDir Path folder) throws Exception {
        Fixture.named("junit3", folder)
                .mainClass("One", "static int one() { int one = 1; return one; }")
                .json("record");
        Fixture project = Fixture.empty(folder).edit("pom.xml", "junit3", "renamed");

        assertThat(Result.rows(project.json("inject", "--yes", "--trials", "2", "--list"), "trials", "effect"))
                .containsOnly("test-failed");
    }
}
