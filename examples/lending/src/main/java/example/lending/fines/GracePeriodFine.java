package example.lending.fines;

import example.lending.catalogue.Book;

/** Forgives the first few late days and leaves the rest to another policy. */
public record GracePeriodFine(int graceDays, FinePolicy afterwards) implements FinePolicy {
    @Override
    public int centsFor(Book book, int daysLate) {
        if (daysLate <= graceDays) {
            return 0;
        }
        return afterwards.centsFor(book, daysLate - graceDays);
    }
}
