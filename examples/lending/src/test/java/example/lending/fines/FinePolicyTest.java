package example.lending.fines;

import static example.lending.Fixtures.DRACULA;
import static example.lending.Fixtures.EMMA;
import static example.lending.Fixtures.PERSUASION;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fines that each policy works out. */
class FinePolicyTest {
    private final FinePolicy daily = new DailyFine(25);

    @Test
    void chargesForEachLateDay() {
        assertEquals(100, daily.centsFor(EMMA, 4));
    }

    @Test
    void doublesTheRateForANewRelease() {
        assertEquals(200, daily.centsFor(DRACULA, 4));
    }

    @Test
    void capsTheFineAtThePriceOfTheBook() {
        assertEquals(1200, daily.centsFor(EMMA, 49));
    }

    @Test
    void capsTheFineOnABookAYearLate() {
        assertEquals(900, daily.centsFor(PERSUASION, 365));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "3, 0", "4, 25", "10, 175"})
    void chargesOnlyForDaysAfterTheGracePeriod(int daysLate, int cents) {
        assertEquals(cents, new GracePeriodFine(3, daily).centsFor(EMMA, daysLate));
    }
}
