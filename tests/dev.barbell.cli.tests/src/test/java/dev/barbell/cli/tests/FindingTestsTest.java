package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.google.gson.JsonObject;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.TestCoverage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingTestsTest {
    private static Fixture kinds;
    private static ExecutionCounts executions;
    private static Recorded recorded;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        kinds = Fixture.named("kinds", folder);
        executions = Result.executions(kinds.json("record"));
        recorded = kinds.recorded();
    }

    @Test
    void countsAsSurefireDoes() throws Exception {
        assertThat(executions).isEqualTo(kinds.surefireCounts());
    }

    @Test
    void findsEachTestMethodUnderOneId() {
        assertThat(recorded.outcomes())
                .containsExactlyInAnyOrder(
                        "JupiterTest#parameterized passed",
                        "JupiterTest#repeated passed",
                        "JupiterTest#dynamic failed",
                        "JupiterTest#overloaded() passed",
                        "JupiterTest#overloaded(TestInfo) passed",
                        "JupiterTest#assumes aborted",
                        "JupiterTest#disabled skipped",
                        "JupiterTest#oddlyNamed passed",
                        "JupiterTest#inherited passed",
                        "JupiterTest$Inner#nested passed",
                        "BrokenSetUpTest#first failed",
                        "BrokenSetUpTest#second failed",
                        "DisabledTest#one skipped",
                        "DisabledTest#two skipped",
                        "ThreeTest#testOld passed",
                        "FourTest#plain passed",
                        "FourTest#ignored skipped",
                        "FourTest#assumes aborted",
                        "FourParameterizedTest#positive passed",
                        "OnlyInASuite#member passed");
    }

    @Test
    void keepsInvocationsUnderTheirTestWithTheirNamesAsText() {
        assertThat(invocations("JupiterTest#parameterized")).hasSize(3);
        assertThat(invocations("FourParameterizedTest#positive")).hasSize(2);
        assertThat(invocations("JupiterTest#dynamic")).contains("a/b \"c\" = 😀");
        assertThat(recorded.entries("JupiterTest#parameterized")).containsExactly(entry("Sums.twice", 3L));
    }

    private static List<String> invocations(String test) {
        return recorded.test(test).coverage().invocations().stream()
                .map(TestCoverage.Invocation::name)
                .toList();
    }

    @Test
    void aRunInRankedOrderGivesTheSameIdsAndOutcomesAndExitsWith1() throws Exception {
        List<String> ranked = Result.rows(kinds.json("rank"), "tests", "id", "outcome");

        JsonObject run = kinds.barbell("run", "--format", "json").json(1);

        assertThat(Result.rows(run, "tests", "id", "outcome")).isEqualTo(ranked);
    }
}
