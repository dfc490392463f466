package example.lending.loans;

import static example.lending.Fixtures.DRACULA;
import static example.lending.Fixtures.EMMA;
import static example.lending.Fixtures.PERSUASION;
import static example.lending.Fixtures.TODAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

/** Keeping track of open loans. */
class LoanLedgerTest {
    private final LoanLedger ledger = new LoanLedger();

    @Test
    void countsACopyAsOutUntilItsLoanIsClosed() {
        Loan first = Loan.start("member-1", PERSUASION, TODAY);
        ledger.open(first);
        ledger.open(Loan.start("member-2", PERSUASION, TODAY));
        assertEquals(2, ledger.copiesOut(PERSUASION));
        ledger.close(first);
        assertEquals(1, ledger.copiesOut(PERSUASION));
    }

    @Test
    void listsOnlyLoansPastTheirDueDate() {
        Loan shortLoan = Loan.start("member-1", DRACULA, TODAY);
        ledger.open(shortLoan);
        ledger.open(Loan.start("member-1", EMMA, TODAY));
        assertEquals(List.of(shortLoan), ledger.overdueOn(TODAY.plusDays(21)));
    }

    @Test
    void findsNoLoanForABookTheMemberDidNotBorrow() {
        ledger.open(Loan.start("member-1", EMMA, TODAY));
        assertThrows(NoSuchElementException.class, () -> ledger.find("member-1", DRACULA));
    }
}
