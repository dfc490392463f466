package dev.barbell.core.run;

import static dev.barbell.core.run.Runs.found;
import static dev.barbell.core.run.Runs.known;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.SuiteId;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PlannedSelectionTest {
    private static final RankedRecording RANKED = Runs.recording(
            List.of(known("C#c", true, 4), known("B#b", true, 9), known("A#a", false, 1)), BuildFailures.NONE);
    private static final List<RunnableTest> FOUND = List.of(found("A#a"), found("B#b"), found("C#c"), found("D#fresh"));

    private static String select(Duration budget, Flag... flags) {
        RunRequest request = new RunRequest(OrderRequest.USUAL, Set.of(flags), null, budget, null, null);
        RunPlan plan = RunPlanner.plan(
                RANKED,
                SuiteRoutes.unknown("it is new", Runs.ALL),
                new ModuleNames(Set.of("m"), Set.of()),
                Runs.TODAY,
                request);
        PlannedSelection selection = new PlannedSelection(
                plan,
                Phase.ALL,
                new RunLog(plan),
                new StopPolicy(request, () -> false, () -> 0),
                (suite, jvm) -> {},
                tests -> {});
        String classes = selection.select(FOUND, true).stream()
                .map(RunnableTest::className)
                .collect(Collectors.joining());
        return classes + (selection.isAsBuilt(new SuiteId("m")) ? " as built" : "");
    }

    @Test
    void aRunToTheEndKeepsTheBuildsOrder() {
        assertThat(select(null)).isEqualTo("ABCD as built");
        assertThat(select(null, Flag.FAIL_FAST)).isEqualTo("ABCD as built");
        assertThat(select(null, Flag.AFFECTED)).isEqualTo("BCD");
    }

    @Test
    void aShortenedRunThatMayStopEarlyIsRankedWithNewTestsFirst() {
        assertThat(select(null, Flag.FAIL_FAST, Flag.AFFECTED)).isEqualTo("DCB");
        assertThat(select(Duration.ofSeconds(6))).isEqualTo("DCA");
    }
}
