package example.lending.catalogue;

import static example.lending.Fixtures.EMMA;
import static example.lending.Fixtures.PERSUASION;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import example.lending.Fixtures;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stocking and searching the catalogue. */
class CatalogueTest {
    private final Catalogue catalogue = Fixtures.stockedCatalogue();

    @Test
    void findsABookByItsId() {
        assertEquals(EMMA, catalogue.find("emma"));
    }

    @Test
    void rejectsAnUnknownId() {
        assertThrows(NoSuchElementException.class, () -> catalogue.find("ivanhoe"));
    }

    @Test
    void addsNewCopiesToThoseAlreadyOwned() {
        catalogue.add(EMMA, 2);
        assertEquals(3, catalogue.copiesOf(EMMA));
    }

    @Test
    void rejectsADeliveryOfNoCopies() {
        assertThrows(IllegalArgumentException.class, () -> catalogue.add(EMMA, 0));
    }

    @Test
    void findsBooksByAuthor() {
        assertEquals(List.of(EMMA, PERSUASION), catalogue.byAuthor("Jane Austen"));
    }

    @Test
    void findsBooksByPartOfTheAuthorsName() {
        assertEquals(List.of(EMMA, PERSUASION), catalogue.byAuthor("austen"));
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, 21", "NEW_RELEASE, 7", "REFERENCE, 0"})
    void setsTheLoanPeriodByFormat(Format format, int days) {
        assertEquals(days, format.loanDays());
    }
}
