package example.lending.fines;

import example.lending.catalogue.Book;
import example.lending.catalogue.Format;

/** Charges for each late day, doubled for new releases, up to the price of the book. */
public record DailyFine(int centsPerDay) implements FinePolicy {
    @Override
    public int centsFor(Book book, int daysLate) {
        int rate = book.format() == Format.NEW_RELEASE ? 2 * centsPerDay : centsPerDay;
        int fine = rate * daysLate;
        if (fine > book.priceCents()) {
            return book.priceCents();
        }
        return fine;
    }
}
