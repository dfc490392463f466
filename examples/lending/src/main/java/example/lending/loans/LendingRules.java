package example.lending.loans;

import example.lending.catalogue.Book;
import example.lending.loans.RefusedException.Reason;
import example.lending.members.MemberAccount;
import java.time.LocalDate;

/** Decides who may borrow and which loans may be renewed. */
public record LendingRules(int fineLimitCents, int maxRenewals) {
    public void checkCirculates(Book book) {
        if (!book.format().circulates()) {
            throw new RefusedException(Reason.REFERENCE_ONLY);
        }
    }

    public void checkBorrower(MemberAccount account, int openLoans) {
        if (account.isSuspended()) {
            throw new RefusedException(Reason.SUSPENDED);
        }
        if (account.owedCents() > fineLimitCents) {
            throw new RefusedException(Reason.FINES_OWED);
        }
        if (!account.tier().allowsAnotherLoan(openLoans)) {
            throw new RefusedException(Reason.TOO_MANY_LOANS);
        }
    }

    public void checkRenewal(Loan loan, HoldQueue holds, LocalDate today) {
        if (loan.daysLate(today) > 0) {
            throw new RefusedException(Reason.OVERDUE);
        }
        if (loan.renewals() >= maxRenewals) {
            throw new RefusedException(Reason.RENEWAL_LIMIT);
        }
        if (!holds.isEmpty()) {
            throw new RefusedException(Reason.ON_HOLD);
        }
    }
}
