package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A Maven build whose modules each do something that only the build itself can. */
class BuildOnlyTest {
    private static final List<String> AS_IN_THE_BUILD = List.of(
            "app.KitTest#failsForEveryShop failed",
            "app.TillTest#totals passed",
            "app.NgTest#adds passed",
            "app.NgTest#broken failed",
            "app.NgTest#afterwards aborted",
            "app.SkippingTest#never aborted",
            "app.UnreadyTest#never failed",
            "app.GroupsTest#hasItsListener passed",
            "app.FeaturesTest#Sums > Small passed",
            "app.FeaturesTest#Sums > Small (2) passed",
            "app.PriceTest#refusesNegatives passed",
            "app.PoolTest#borrows passed",
            "leaking (outside any test) failed");

    private static Fixture project;
    private static JsonObject first;
    private static Recorded recorded;

    @BeforeAll
    static void runOnce(@TempDir Path folder) throws Exception {
        project = Fixture.named("build-only", folder);
        first = project.run(1);
        recorded = project.recorded();
    }

    @Test
    void everyTestEndsAsInTheBuildAndSoDoesAFailureOutsideThem() {
        assertThat(rows(first, "tests", "id", "outcome")).containsExactlyInAnyOrderElementsOf(AS_IN_THE_BUILD);
    }

    @Test
    @Tag("slow")
    void theBuildRunsAgainWhatCannotBeReplayed() throws Exception {
        JsonObject run = project.run(1);

        assertThat(rows(run, "tests", "id", "outcome")).containsExactlyInAnyOrderElementsOf(AS_IN_THE_BUILD);
        assertThat(run.get("notes").toString())
                .contains(
                        "Maven ran the tests of shop, as a replay cannot apply Surefire's dependenciesToScan, and those of 4 further suites");
    }

    @Test
    @Tag("slow")
    void aFailureOutsideTheTestsStaysDueWhenNothingHasChanged() throws Exception {
        assertThat(rows(project.run(1, "--affected"), "tests", "id"))
                .contains("leaking (outside any test)")
                .doesNotContain("app.TillTest#totals");
    }

    @Test
    void aWovenClassStaysWovenAndItsMethodsAreCounted() {
        assertThat(recorded.calls("PriceTest#refusesNegatives"))
                .contains("test > Price.gross", "Price.gross > NoNegatives.check");
    }

    @Test
    void testsOnTestNgAndBehindALatePlugInAreTraced() {
        assertThat(recorded.entries("NgTest#adds")).containsExactly(Map.entry("Calc.add", 2L));
        assertThat(recorded.calls("TillTest#totals")).contains("Till.total > Calc.add");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FeaturesTest#Sums > Small", "FeaturesTest#Sums > Small (2)"})
    void testsThatOverlapShareCreditAndAreMarkedForNoVerdict(String test) {
        assertThat(recorded.entries(test)).containsKey("Calc.add");
        assertThat(recorded.test(test).coverage().invocations())
                .allMatch(invocation -> invocation.trace().otherThreads());
        assertThat(recorded.test(test).coverage().enteredClasses()).contains("app.Steps");
    }

    @Test
    void aModulesFolderRunsItsOwnTestsOnItsSiblingsCode() throws Exception {
        JsonObject run = project.inModule("testng").run(1);

        assertThat(rows(run, "tests", "id")).contains("app.NgTest#adds").hasSize(5);
        assertThat(project.inModule("testng").recorded().entries("NgTest#adds")).containsKey("Calc.add");
    }
}
