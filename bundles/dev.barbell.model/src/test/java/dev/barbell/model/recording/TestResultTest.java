package dev.barbell.model.recording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestResultTest {
    private static TestResult lasting(Outcome outcome, long millis) {
        return new TestResult(new TestMethod("m", "T#t", "T", "t", null, 0), outcome, millis * 1_000_000, null, 0);
    }

    @ParameterizedTest
    @CsvSource({"PASSED, 2, 800, 2", "PASSED, 900, 800, 800", "PASSED, 2, 9000, 9000", "SKIPPED, 0, 800, 800"})
    void aWarmUpIsNotTakenForTheTestsOwnTime(Outcome earlier, long earlierMillis, long coldMillis, long kept) {
        assertThat(lasting(Outcome.PASSED, coldMillis)
                        .noSlowerThan(lasting(earlier, earlierMillis))
                        .nanos())
                .isEqualTo(kept * 1_000_000);
    }
}
