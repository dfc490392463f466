package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.recording.Trace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CreditTest {
    private static Recorded recorded;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        Fixture credit = Fixture.named("credit", folder)
                .withoutMaven()
                .with("--jvm-arg=-Djunit.jupiter.execution.parallel.enabled=true")
                .with("--jvm-arg=-Djunit.jupiter.execution.parallel.mode.default=concurrent");
        credit.json("record");
        recorded = credit.recorded();
    }

    @Test
    void everyTestPassesOnTheMainThreadThoughParallelModeIsOn() {
        assertThat(recorded.outcomes()).contains("ThreadsTest#runsSerially passed");
        assertThat(recorded.outcomes()).allMatch(outcome -> outcome.endsWith(" passed"));
    }

    @Test
    void setUpGoesToEveryTestThatItServes() {
        Set<String> shared = Set.of("Work.beforeAll", "Work.constructor", "Work.afterAll");
        for (String own : List.of("first", "second", "source", "factory")) {
            Set<String> expected = new HashSet<>(shared);
            expected.add("Work." + own);
            assertThat(recorded.entries("SetUpTest#" + own)).containsOnlyKeys(expected);
        }
    }

    @Test
    void onceOnlyCodeGoesToEveryTestThatReliesOnItAndToNoOther() {
        for (String test : List.of("A", "B")) {
            assertThat(recorded.entries("OnceTest#table" + test))
                    .containsOnlyKeys("Table (static initializer)", "Table.size", "Work.table");
            assertThat(recorded.entries("OnceTest#constant" + test))
                    .containsOnlyKeys("Colour (static initializer)", "new Colour");
            assertThat(recorded.entries("OnceTest#singleton" + test)).containsOnlyKeys("Single.get", "new Single");
        }
        assertThat(recorded.entries("OnceTest#unrelated")).containsOnlyKeys("Work.first");
    }

    @Test
    void aPoolsWorkGoesToTheRunningTest() {
        assertThat(recorded.calls("ThreadsTest#poolA")).containsExactly("Work.outer > Work.first", "test > Work.outer");
        assertThat(recorded.calls("ThreadsTest#poolB")).containsExactly("test > Work.second");
        assertThat(recorded.test("ThreadsTest#poolB").coverage().traces()).anyMatch(Trace::otherThreads);
    }

    @Test
    void callsAfterAnExceptionHaveTheRightCaller() {
        assertThat(recorded.calls("OddTest#recovers"))
                .containsExactlyInAnyOrder(
                        "test > Work.recover",
                        "Work.recover > Work.fail",
                        "Work.fail > Work.first",
                        "Work.recover > Work.second");
    }

    @Test
    void classesInATestsOwnLoaderAreRecorded() {
        assertThat(recorded.entries("OddTest#ownLoader")).containsOnlyKeys("Work.outer", "Work.first");
    }
}
