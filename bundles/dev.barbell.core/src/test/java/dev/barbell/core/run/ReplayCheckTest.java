package dev.barbell.core.run;

import static dev.barbell.core.run.Runs.found;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.jvm.FoundTest;
import dev.barbell.protocol.LaunchTrait;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReplayCheckTest {
    private static final Suite PLAIN = Runs.suite(Runs.launch(List.of("A#a", "A#b")));
    private static final List<FoundTest> MORE = List.of(found("A#a"), found("A#b"), found("A#c"));

    @Test
    void aTestMoreOrLessIsAMismatchUnlessItsClassHasBeenEdited() {
        assertThat(ReplayCheck.mismatch(PLAIN, MORE.subList(0, 2), Set.of())).isEmpty();
        assertThat(ReplayCheck.mismatch(PLAIN, MORE.subList(0, 1), Set.of())).contains("a replay does not find A#b");
        assertThat(ReplayCheck.mismatch(PLAIN, MORE, Set.of())).contains("a replay also finds A#c");
        assertThat(ReplayCheck.mismatch(PLAIN, MORE.subList(1, 3), Set.of("A"))).isEmpty();
        assertThat(ReplayCheck.admitted(PLAIN, MORE)).isEqualTo(MORE);
    }

    @Test
    void whatTheBuildFiltersOutIsNotRun() {
        Suite filtered = Runs.suite(Runs.launch(List.of("A#a", "A#b"), LaunchTrait.FILTERED));

        assertThat(ReplayCheck.mismatch(filtered, MORE, Set.of())).isEmpty();
        assertThat(ReplayCheck.admitted(filtered, MORE)).isEqualTo(MORE.subList(0, 2));
    }
}
