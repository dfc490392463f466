package dev.barbell.core.run;

import static dev.barbell.core.run.Runs.found;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.protocol.LaunchTrait;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiscoveryCheckTest {
    private static final RunnableSuite PLAIN = Runs.suite(Runs.launch(List.of("A#a", "A#b")));
    private static final List<RunnableTest> MORE = List.of(found("A#a"), found("A#b"), found("A#c"));

    @Test
    void aTestMoreOrLessIsAMismatchUnlessItsClassHasBeenEdited() {
        assertThat(DiscoveryCheck.mismatch(PLAIN, MORE.subList(0, 2), Set.of())).isEmpty();
        assertThat(DiscoveryCheck.mismatch(PLAIN, MORE.subList(0, 1), Set.of())).contains("a replay does not find A#b");
        assertThat(DiscoveryCheck.mismatch(PLAIN, MORE, Set.of())).contains("a replay also finds A#c");
        assertThat(DiscoveryCheck.mismatch(PLAIN, MORE.subList(1, 3), Set.of("A")))
                .isEmpty();
        assertThat(DiscoveryCheck.admitted(PLAIN, MORE)).isEqualTo(MORE);
    }

    @Test
    void whatTheBuildFiltersOutIsNotRun() {
        RunnableSuite filtered = Runs.suite(Runs.launch(List.of("A#a", "A#b"), LaunchTrait.FILTERED));

        assertThat(DiscoveryCheck.mismatch(filtered, MORE, Set.of())).isEmpty();
        assertThat(DiscoveryCheck.admitted(filtered, MORE)).isEqualTo(MORE.subList(0, 2));
    }
}
