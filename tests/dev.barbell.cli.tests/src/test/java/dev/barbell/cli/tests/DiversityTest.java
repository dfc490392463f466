package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected figures are those of the worked example in docs/diversity.md. */
class DiversityTest {
    private static Fixture sorting;

    @TempDir
    private Path folder;

    @BeforeAll
    static void recordInShardsAndMerge(@TempDir Path home) throws Exception {
        sorting = Fixture.example("sorting", home).withoutMaven();
        sorting.run(0, "--shard", "1/2");
        sorting.run(0, "--shard", "2/2");
        sorting.json("merge");
    }

    @Test
    void theWorkedExampleHasItsExactFigures() throws Exception {
        JsonObject all = sorting.json("diversity");

        assertThat(all.get("pi").getAsDouble()).isCloseTo(0.592459, within(5e-7));
        assertThat(all.get("rank").getAsInt()).isEqualTo(3);
        assertThat(rows(all, "dependent", "id", "sameAs"))
                .containsExactly("sorting.BubbleTest#t3 sorting.BubbleTest#t2");
        assertThat(rows(all, "hotSpots", "method", "suggestion"))
                .containsExactly("sorting.Bubble#sort(int[]) Make line 11 always true and line 10 mostly false");
        JsonObject suggestion = all.getAsJsonObject("suggestion");
        assertThat(suggestion.get("pi").getAsDouble()).isCloseTo(0.914691, within(5e-7));
        assertThat(rows(suggestion, "vector", "value")).containsExactly("0.000000", "-0.500000", "1.000000");
        // Line 11 has the values −0.6, −1, −1 and 1: their mean is −0.4, and their variance 2.72 / 4.
        assertThat(rows(all, "conditionals", "line", "timesTrue", "timesFalse", "dataDiversity", "standardDeviation"))
                .endsWith("11 7 10 0.750000 0.824621");
    }

    @Test
    void twoTestsHaveAnAngleAndTheirCounts() throws Exception {
        assertThat(sorting.barbell("diversity", "--angle", "t1", "BubbleTest#t4")
                        .text(0))
                .containsSubsequence("2/1", "4/1", "5/2", "6/4", "1/4", "6/0", "109.163°");
        assertThat(sorting.barbell("diversity", "--angle", "t2", "t4", "--scope", "Bubble.java:7")
                        .text(0))
                .contains("no angle: sorting.BubbleTest#t2", "all zeros");
    }

    @Test
    void theMatrixIsCsv() throws Exception {
        assertThat(sorting.barbell("diversity", "--format", "csv", "--scope", "Bubble.sort")
                        .text(0)
                        .lines())
                .hasSize(5)
                .contains("sorting.BubbleTest#t2,0.0,0.5,-1.0", "sorting.BubbleTest#t4,0.6,0.2,1.0");
    }

    @Test
    void tooLowAPiFailsTheBuild() throws Exception {
        assertThat(sorting.barbell("diversity", "--min-pi", "0.59", "--scope", "sorting")
                        .text(0))
                .contains("π = 0.592");
        Result low = sorting.barbell("diversity", "--min-pi", "0.6", "--scope", "Bubble");
        assertThat(low.code()).isOne();
        assertThat(low.err()).contains("0.592459, below --min-pi 0.6");
        assertThat(sorting.barbell("diversity", "--min-pi", "0", "--scope", "Bubble.java:1-3")
                        .text(1))
                .contains("has no conditionals");
        assertThat(sorting.barbell("diversity", "--min-pi", "NaN").refusal()).contains("from 0 to 1");
    }

    @Test
    void zoomMarkersNeedNoNewRecordingButMustMatch() throws Exception {
        Fixture project = sorting.copyTo(folder).edit("Bubble.java", "if (values[i]", "\n// ZOOM_BEGIN\nif (values[i]");
        assertThat(project.barbell("diversity", "--scope", "zoom").refusal())
                .contains("ZOOM_BEGIN at Bubble.java:12 has no ZOOM_END");

        JsonObject zoomed = project.edit("Bubble.java", "return values;", "// ZOOM_END\nreturn values;")
                .json("diversity", "--scope", "zoom");

        assertThat(rows(zoomed, "conditionals", "line")).containsExactly("11");
        // Three tests are at 180° to the fourth: 3 × 180 / (180 × 2 × 2).
        assertThat(zoomed.get("pi").getAsDouble()).isEqualTo(0.75);
    }

    @Test
    void countsOutliveAnEditUnlessItsConditionalsChange() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Signs",
                        "static int of(int n) { if (n < 0) {\nreturn -1;\n} return 1; }\nstatic int abs(int n) { return n < 0 ? -n : n; }")
                .testClass(
                        "SignsTest",
                        "@Test void below() { Signs.of(-1); Signs.abs(-1); } @Test void above() { Signs.of(1); Signs.abs(1); }");
        project.json("record");
        project.edit("Signs.java", "return -1;", "return n < -9 ? -2 : -1;").run(0, "--affected");

        JsonObject partial = project.json("diversity");
        assertThat(rows(partial, "conditionals", "line", "timesTrue", "timesFalse"))
                .contains("5 1 1");
        assertThat(partial.toString()).contains("Counts are missing in Signs.of,", "run --refresh");

        assertThat(rows(project.run(0, "--refresh"), "tests", "id")).containsExactly("app.SignsTest#above");
        JsonObject whole = project.json("diversity");
        assertThat(rows(whole, "conditionals", "line", "timesTrue", "timesFalse"))
                .containsExactly("2 1 1", "3 0 1", "5 1 1");
        assertThat(whole.toString()).doesNotContain("missing", "changed");
    }

    @Test
    void armsAndInvocationsCountButOperandsAndSetUpDoNot() throws Exception {
        Fixture project =
                Fixture.empty(folder).withoutMaven().mainClass("Kinds", """
                        static int of(int n) {
                            switch (n) {
                                case 1: return 1;
                                case 2: return 2;
                            }
                            for (int each : new int[] {1, 2}) n += each;
                            return n > 0 && n < 7 ? 3 : 4;
                        }
                        """).testClass("KindsTest", """
                        @BeforeAll static void warm() { Kinds.of(2); }
                        @RepeatedTest(2) void twice() { Kinds.of(1); Kinds.of(9); }
                        """);

        JsonObject json = project.json("diversity");

        assertThat(rows(json, "conditionals", "line", "kind", "timesTrue", "timesFalse"))
                .containsExactly("4 case 2 2", "5 case 0 4", "7 for-each 4 2", "8 ?: 0 2");
        assertThat(json.has("pi")).isFalse();
        assertThat(json.toString())
                .contains("takes two tests", "the case on line 5 always chosen")
                .doesNotContain("NaN");
    }

    @Test
    void theStrategyAndTheReportUseIt() throws Exception {
        assertThat(rows(sorting.json("rank", "--strategy", "diversity"), "tests", "reason")
                        .get(1))
                .isEqualTo("109° from the nearest earlier test");
        sorting.barbell("report").text(0);
        assertThat(sorting.path(".barbell/report.html"))
                .content()
                .contains("id='diversity'", "Make line 11 always true");
    }
}
