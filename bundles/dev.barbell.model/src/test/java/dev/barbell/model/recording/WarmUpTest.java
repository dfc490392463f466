package dev.barbell.model.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarmUpTest {
    private static TestResult lasting(Outcome outcome, long millis) {
        return new TestResult(
                new TestMethod(new SuiteId("m"), "T#t", "T", "t", null, 0), outcome, millis * 1_000_000, null, 0);
    }

    @ParameterizedTest
    @CsvSource({"PASSED, 2, 800, 2", "PASSED, 900, 800, 800", "PASSED, 2, 9000, 9000", "SKIPPED, 0, 800, 780"})
    void aWarmUpIsNotTakenForTheTestsOwnTime(Outcome earlier, long earlierMillis, long coldMillis, long kept) {
        assertThat(new WarmUp(10, 0)
                        .deductedFrom(lasting(Outcome.PASSED, coldMillis), Optional.of(lasting(earlier, earlierMillis)))
                        .nanos())
                .isEqualTo(kept * 1_000_000);
    }

    @ParameterizedTest
    @CsvSource({"9, 800, 800", "100, 800, 600", "600, 800, 16", "10000, 9000, 7000"})
    void aNewTestIsNotChargedWithTheClassesThatItLoads(int classes, long coldMillis, long kept) {
        assertThat(new WarmUp(classes, 0)
                        .deductedFrom(lasting(Outcome.PASSED, coldMillis), Optional.empty())
                        .nanos())
                .isEqualTo(kept * 1_000_000);
    }
}
