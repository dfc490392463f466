package example.lending.members;

import example.lending.catalogue.Book;

/** A message from the library to one member. */
public record Notice(String memberId, String text) {
    public static Notice holdReady(String memberId, Book book) {
        return new Notice(memberId, book.title() + " is ready to collect");
    }

    public static Notice overdue(String memberId, Book book, int days) {
        return new Notice(memberId, book.title() + " is " + days + (days == 1 ? " day" : " days") + " overdue");
    }
}
