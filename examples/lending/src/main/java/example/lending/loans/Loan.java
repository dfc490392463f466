package example.lending.loans;

import example.lending.catalogue.Book;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** One copy of a book in a member's hands until a due date. */
public record Loan(String memberId, Book book, LocalDate due, int renewals) {
    public static Loan start(String memberId, Book book, LocalDate today) {
        return new Loan(memberId, book, today.plusDays(book.format().loanDays()), 0);
    }

    public Loan renewed() {
        return new Loan(memberId, book, due.plusDays(book.format().loanDays()), renewals + 1);
    }

    public int daysLate(LocalDate today) {
        return today.isAfter(due) ? Math.toIntExact(ChronoUnit.DAYS.between(due, today)) : 0;
    }
}
