package example.lending.loans;

import example.lending.catalogue.Book;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** The loans that are still open. */
public final class LoanLedger {
    private final List<Loan> loans = new ArrayList<>();

    public void open(Loan loan) {
        loans.add(loan);
    }

    public void close(Loan loan) {
        loans.remove(loan);
    }

    public Loan find(String memberId, Book book) {
        return loansTo(memberId).stream()
                .filter(loan -> loan.book().equals(book))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(memberId + " has not borrowed " + book.title()));
    }

    public List<Loan> loansTo(String memberId) {
        return loans.stream().filter(loan -> loan.memberId().equals(memberId)).toList();
    }

    public int copiesOut(Book book) {
        return (int) loans.stream().filter(loan -> loan.book().equals(book)).count();
    }

    public List<Loan> overdueOn(LocalDate today) {
        return loans.stream().filter(loan -> loan.daysLate(today) > 0).toList();
    }
}
