package example.lending.fines;

import example.lending.catalogue.Book;

/** Works out the fine for a book that comes back late. */
public interface FinePolicy {
    int centsFor(Book book, int daysLate);
}
