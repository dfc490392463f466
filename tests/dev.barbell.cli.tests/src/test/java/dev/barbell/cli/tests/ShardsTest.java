package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardsTest {
    @TempDir
    private Path folder;

    @Test
    void withOnePlanShardsRunEachTestOnceWhateverTheirCaches() throws Exception {
        Fixture first = Fixture.named("changes", folder).withoutMaven();
        Fixture second = first.copyTo(folder.resolve("second"));
        first.json("record");
        String plan = first.barbell("plan", "--shards", "2").text(0);
        List<String> ran = new ArrayList<>();

        ran.addAll(rows(first.write("plan.json", plan).run(0, "--shard", "1/2", "--plan", "plan.json"), "tests", "id"));
        assertThat(first.barbell("merge").refusal()).contains("Shard 2/2 is missing");
        ran.addAll(
                rows(second.write("plan.json", plan).run(0, "--shard", "2/2", "--plan", "plan.json"), "tests", "id"));

        assertThat(ran).hasSize(5).doesNotHaveDuplicates();
        JsonObject merged = first.json(
                "merge",
                "--from",
                ".barbell/shards",
                second.path(".barbell/shards").toString());
        assertThat(merged.get("tests").getAsInt()).isEqualTo(5);
        assertThat(first.edit("Parser.java", "code + 1", "code + 2").affected()).isEqualTo("one two");
    }

    @Test
    void aFailureOutsideAnyTestIsInTheMerge() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "")
                .testClass(
                        "ATest",
                        "@Test void leaks() { Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(7))); }");
        project.run(1, "--shard", "1/1");

        assertThat(project.json("merge").getAsJsonArray("failed")).hasSize(1);
    }

    @Test
    void mergeRefusesShardsThatDividedTheTestsDifferently() throws Exception {
        Fixture project = Fixture.named("changes", folder).withoutMaven();
        project.write("one.json", "{shards: [['main:app.GateTest#opens'], ['main:app.PetTest#quiet']]}")
                .run(0, "--shard", "1/2", "--plan", "one.json");
        project.write("two.json", "{shards: [['main:app.PetTest#quiet'], ['main:app.GateTest#opens']]}")
                .run(0, "--shard", "2/2", "--plan", "two.json");

        assertThat(project.barbell("merge").refusal()).contains("No shard ran 1 test method", "PetTest#quiet");
        assertThat(project.path(".barbell/recording.gz")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void shardsAreBalancedByTime() throws Exception {
        Fixture project =
                Fixture.empty(folder).withoutMaven().mainClass("One", "").testClass("ATest", """
                @Test void a() throws Exception { Thread.sleep(200); }
                @Test void b() throws Exception { Thread.sleep(200); }
                @Test void c() throws Exception { Thread.sleep(1500); }
                """);
        project.json("record");

        assertThat(rows(project.run(0, "--shard", "2/2"), "tests", "id"))
                .containsExactlyInAnyOrder("app.ATest#a", "app.ATest#b");
        assertThat(project.barbell("run", "--shard", "3/2").refusal()).contains("is no shard");
    }
}
