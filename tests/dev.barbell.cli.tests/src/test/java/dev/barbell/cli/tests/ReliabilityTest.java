package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Holds the product to the worked example of docs/reliability.md. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReliabilityTest {
    private static final String[] TRIAL = {"id", "test", "read", "fault", "effect", "spatialImpact", "temporalImpact"};

    private Fixture recorded;
    private JsonObject reliability;
    private Fixture injected;
    private JsonObject campaign;

    @BeforeAll
    void injectIntoTheLamp(@TempDir Path folder) throws Exception {
        recorded = Fixture.example("lamp", folder.resolve("recorded")).withoutMaven();
        reliability = recorded.json("reliability");
        injected = recorded.copyTo(folder.resolve("injected"));
        campaign = injected.json("inject", "--yes", "--chosen", "1", "--list");
    }

    @Test
    void methodsHaveTheirMetricsAndPriorities() {
        assertThat(Result.rows(
                        reliability, "methods", "name", "calls", "bytecodeSize", "propagation", "priority", "critical"))
                .containsExactly(
                        "lamp.Lamp#press(int) 1 29 2 0.763158 true",
                        "lamp.Relay#flip(boolean) 2 4 2 0.070175 true",
                        "lamp.Lamp#watts(int) 1 5 1 0.021930 false");
        assertThat(Result.rows(
                        reliability,
                        "methods",
                        "distinctOperators",
                        "distinctOperands",
                        "operators",
                        "operands",
                        "volume",
                        "difficulty",
                        "effort",
                        "intelligentContent"))
                .startsWith("10 6 15 10 100 8.333333 833.333333 12");
        assertThat(Result.rows(
                        reliability,
                        "methods",
                        "mcCabe",
                        "largestNesting",
                        "meanNesting",
                        "lines",
                        "logicalLines",
                        "branchShare"))
                .startsWith("2 1 0.333333 6 3 0.333333");
    }

    @Test
    void theSliceHasTheVariablesThatPressDependsOn() {
        assertThat(Result.rows(
                        reliability,
                        "variables",
                        "name",
                        "size",
                        "reads",
                        "writes",
                        "affects",
                        "affectedBy",
                        "accesses",
                        "faultProbability"))
                .containsExactlyInAnyOrder(
                        "i 4 2 2 2 1 8 0.152381",
                        "times 4 1 1 3 0 4 0.076190",
                        "lit 1 2 1 1 3 5 0.023810",
                        "state 1 1 1 1 3 4 0.019048");
        assertThat(reliability
                        .getAsJsonArray("variables")
                        .get(0)
                        .getAsJsonObject()
                        .keySet())
                .contains("predictedRelativeImportance")
                .doesNotContain("relativeImportance");
    }

    @Test
    void eachTrialHasTheImpactsOfItsRead() {
        List<String> trials =
                Result.rows(campaign, "trials", "variable", "read", "effect", "spatialImpact", "temporalImpact")
                        .stream()
                        .map(row -> row.replaceAll("\\S*[#/]", ""))
                        .distinct()
                        .toList();
        assertThat(trials)
                .filteredOn(row -> !row.startsWith("i "))
                .containsExactlyInAnyOrder(
                        "lit 1 test-failed 2 11",
                        "lit 2 test-failed 2 6",
                        "lit 3 test-failed 1 1",
                        "state 1 test-failed 2 10",
                        "state 2 test-failed 2 2",
                        "times 1 unnoticed 1 12",
                        "times 1 hung 1 12",
                        "times 2 test-failed 1 7",
                        "times 2 hung 1 7",
                        "times 3 masked 1 1",
                        "times 3 hung 1 2");
        assertThat(Result.rows(campaign, "unnoticed", "effect")).containsOnly("unnoticed");
    }

    @Test
    void importanceFollowsFromThem() {
        assertThat(Result.rows(
                        campaign,
                        "variables",
                        "name",
                        "trials",
                        "failureRate",
                        "spatialImpact",
                        "temporalImpact",
                        "importance",
                        "relativeImportance"))
                .contains("lit 50 0.980769 2 11 99.666667 2.373016", "state 50 0.980769 2 10 95.333333 1.815873");
    }

    @Test
    @Tag("slow")
    void theSameSeedGivesTheSameTrialsInShardsAndInParts(@TempDir Path folder) throws Exception {
        Fixture first = recorded.copyTo(folder.resolve("first"));
        Fixture second = recorded.copyTo(folder.resolve("second"));
        first.json("inject", "--yes", "--chosen", "1", "--shard", "1/2", "--trials", "20");
        assertThat(first.json("inject", "--chosen", "1", "--shard", "1/2")
                        .get("trialsKept")
                        .getAsInt())
                .isEqualTo(40);
        second.json("inject", "--yes", "--chosen", "1", "--shard", "2/2", "--jobs", "2");
        Files.copy(second.path(".barbell/shards/2-of-2.trials"), first.path(".barbell/shards/2-of-2.trials"));
        assertThat(first.bare("merge", "--format", "json").json(0).get("trials").getAsInt())
                .isEqualTo(200);

        JsonObject merged = first.json("inject", "--chosen", "1", "--list");
        assertThat(merged.get("trialsMade").getAsInt()).isZero();
        assertThat(Result.rows(merged, "trials", TRIAL)).isEqualTo(Result.rows(campaign, "trials", TRIAL));
    }

    @Test
    void aTrialIsReplayed() throws Exception {
        JsonObject replay = injected.json(
                "inject", "--replay", Result.rows(campaign, "unnoticed", "id").get(0));
        assertThat(replay.get("replayed"))
                .isEqualTo(replay.get("stored"))
                .isEqualTo(campaign.getAsJsonArray("unnoticed").get(0));
    }

    @Test
    void aFirstCampaignTellsOfItsRisk() throws Exception {
        assertThat(recorded.barbell("inject").refusal()).contains("files outside", "--yes");
        assertThat(recorded.path(".barbell/campaigns")).doesNotExist();
    }

    @Test
    void exportsAndTheReportLabelWhatIsPredicted() throws Exception {
        assertThat(injected.barbell("reliability", "--format", "arff", "--table", "variables")
                        .text(0))
                .contains(
                        "@attribute predictedRelativeImportance numeric",
                        "@attribute relativeImportance numeric",
                        "@data");
        injected.barbell("report").text(0);
        assertThat(injected.path(".barbell/report.html"))
                .content()
                .contains("Measured 4 variables in 200 trials", "Predicted by", "lit in Lamp")
                .containsPattern("class='whole'><svg[^>]* viewBox='0 0 ");
    }

    @Test
    void storedCampaignsAndModelsOfFormat1Open(@TempDir Path folder) throws Exception {
        Fixture project = recorded.copyTo(folder)
                .write(".barbell/campaigns/sample.trials", Files.readAllBytes(Path.of("formats/4/lamp.trials")));
        JsonObject predicted = project.json(
                "predict",
                "--model",
                Path.of("formats/4/model.json.gz").toAbsolutePath().toString());
        assertThat(predicted.get("trainedOn").toString()).isEqualTo("[\"csv\"]");
        assertThat(project.barbell("reliability").text(0)).contains("Measured 4 variables in 20 trials");
    }
}
