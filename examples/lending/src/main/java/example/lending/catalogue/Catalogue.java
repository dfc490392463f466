package example.lending.catalogue;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** The books the library owns and the number of copies of each. */
public final class Catalogue {
    private final Map<String, Book> books = new HashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();

    public void add(Book book, int count) {
        if (count < 1) {
            throw new IllegalArgumentException("Add at least one copy");
        }
        books.put(book.id(), book);
        copies.merge(book.id(), count, Integer::sum);
    }

    public Book find(String bookId) {
        Book book = books.get(bookId);
        if (book == null) {
            throw new NoSuchElementException("No such book: " + bookId);
        }
        return book;
    }

    public List<Book> byAuthor(String name) {
        return books.values().stream()
                .filter(book -> book.isBy(name))
                .sorted(Comparator.comparing(Book::title))
                .toList();
    }

    public int copiesOf(Book book) {
        return copies.getOrDefault(book.id(), 0);
    }

    public void withdrawCopy(Book book) {
        int owned = copiesOf(book);
        if (owned == 0) {
            throw new IllegalStateException("No copies left of " + book.title());
        }
        copies.put(book.id(), owned - 1);
    }
}
