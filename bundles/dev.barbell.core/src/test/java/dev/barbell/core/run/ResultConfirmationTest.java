package dev.barbell.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.change.FileNames;
import dev.barbell.core.change.SharedFiles;
import dev.barbell.core.project.Project;
import dev.barbell.core.run.RunLog.Standing;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultConfirmationTest {
    private static ResultConfirmation confirmation(RunPlan plan, RunLog log) throws IOException {
        return new ResultConfirmation(
                plan,
                log,
                new SharedFiles(new FileNames(Path.of("."))),
                ProbeFailures.possibleIn(
                        plan, log, new Project(List.of(), List.of(), List.of(), null), new Program("", List.of())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHORTCUT  | AssertionError     | true  | false | false
            SHORTCUT  | AssertionError     | false | false | true
            SHORTCUT  | AssertionError     | false | true  | false
            SHORTCUT  | ''                 | true  | true  | true
            SHORTCUT  | ''                 | true  | false | false
            SHORTCUT  | StackOverflowError | true  | false | true
            AS_BUILT  | AssertionError     | false | false | false
            AS_BUILT  | ''                 | false | true  | false
            AS_BUILT  | OutOfMemoryError   | false | false | true
            """)
    void doubtsWhatNeitherAChangeNorTheBuildExplains(
            Standing standing, String failure, boolean changed, boolean failedInBuild, boolean doubted)
            throws Exception {
        RunPlan plan = Runs.plan(
                Runs.recording(
                        List.of(Runs.known("A#a", changed, 1)),
                        BuildFailures.NONE.withTest(TestKey.valueOf("m:A#a"), failedInBuild)),
                Runs.replayable(List.of("A#a")));
        RunLog log = new RunLog(plan);
        log.add(new RunLog.Entry(Runs.run("A#a", failure), standing, true));

        assertThat(confirmation(plan, log).isNeeded()).isEqualTo(doubted);
    }

    @Test
    void goesOnToTheEndOnlyOnceAShortcutHasProvedWrong() throws Exception {
        RunPlan plan = Runs.plan(
                Runs.recording(List.of(Runs.known("A#a", false, 1)), BuildFailures.NONE),
                Runs.replayable(List.of("A#a")));
        RunLog log = new RunLog(plan);
        log.add(new RunLog.Entry(Runs.run("A#a", "AssertionError"), Standing.SHORTCUT, false));
        ResultConfirmation confirmation = confirmation(plan, log);

        assertThat(confirmation.goesOn()).isTrue();
        confirmation.ended(Runs.run("A#a", "AssertionError"));
        assertThat(confirmation.goesOn()).isFalse();
        confirmation.ended(Runs.run("A#a", ""));
        assertThat(confirmation.goesOn()).isTrue();
    }
}
