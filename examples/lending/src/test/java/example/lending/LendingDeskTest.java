package example.lending;

import static example.lending.Fixtures.EMMA;
import static example.lending.Fixtures.TODAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import example.lending.fines.DailyFine;
import example.lending.loans.LendingRules;
import example.lending.loans.Loan;
import example.lending.loans.RefusedException;
import example.lending.loans.RefusedException.Reason;
import example.lending.members.MemberAccount;
import example.lending.members.Notice;
import example.lending.members.Outbox;
import example.lending.members.Tier;
import java.time.LocalDate;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Whole visits to the desk, from borrowing a book to paying the fine. */
class LendingDeskTest {
    private final Outbox outbox = new Outbox();
    private final LendingDesk desk =
            new LendingDesk(Fixtures.stockedCatalogue(), new LendingRules(500, 2), new DailyFine(25), outbox);
    private MemberAccount account;

    @BeforeEach
    void enrolMembers() {
        account = desk.enrol("member-1", Tier.ADULT);
        desk.enrol("member-2", Tier.ADULT);
        desk.enrol("child-1", Tier.CHILD);
    }

    @Test
    void lendsABookForThreeWeeks() {
        assertEquals(TODAY.plusWeeks(3), desk.checkOut("member-1", "emma", TODAY).due());
    }

    @Test
    void refusesToLendAReferenceBook() {
        assertRefused(Reason.REFERENCE_ONLY, () -> desk.checkOut("member-1", "thesaurus", TODAY));
    }

    @Test
    void refusesALoanWhenEveryCopyIsOut() {
        desk.checkOut("member-1", "emma", TODAY);
        assertRefused(Reason.NO_COPY_FREE, () -> desk.checkOut("member-2", "emma", TODAY));
    }

    @Test
    void refusesALoanWhenFinesAreOverTheLimit() {
        account.charge(501);
        assertRefused(Reason.FINES_OWED, () -> desk.checkOut("member-1", "emma", TODAY));
    }

    @Test
    void refusesAChildAThirdBook() {
        desk.checkOut("child-1", "emma", TODAY);
        desk.checkOut("child-1", "persuasion", TODAY);
        assertRefused(Reason.TOO_MANY_LOANS, () -> desk.checkOut("child-1", "dracula", TODAY));
    }

    @Test
    void lendsOnlyToEnrolledMembers() {
        assertThrows(NoSuchElementException.class, () -> desk.checkOut("member-9", "emma", TODAY));
    }

    @Test
    void lendsAgainOnceFinesArePaid() {
        account.charge(600);
        assertEquals(400, desk.pay("member-1", 1000));
        assertEquals(EMMA, desk.checkOut("member-1", "emma", TODAY).book());
    }

    @Test
    void chargesNothingForAReturnOnTheDueDate() {
        Loan loan = desk.checkOut("member-1", "emma", TODAY);
        assertEquals(0, desk.checkIn("member-1", "emma", loan.due()));
    }

    @Test
    void chargesAFineForALateReturn() {
        Loan loan = desk.checkOut("member-1", "emma", TODAY);
        assertEquals(50, desk.checkIn("member-1", "emma", loan.due().plusDays(2)));
        assertEquals(50, account.owedCents());
    }

    @Test
    void chargesMoreForAWeekLate() {
        Loan loan = desk.checkOut("member-1", "emma", TODAY);
        assertEquals(175, desk.checkIn("member-1", "emma", loan.due().plusDays(7)));
        assertEquals(175, account.owedCents());
    }

    @Test
    void neverFinesAChild() {
        Loan loan = desk.checkOut("child-1", "emma", TODAY);
        assertEquals(0, desk.checkIn("child-1", "emma", loan.due().plusDays(30)));
    }

    @Test
    void extendsARenewedLoanFromItsDueDate() {
        desk.checkOut("member-1", "emma", TODAY);
        assertEquals(TODAY.plusWeeks(6), desk.renew("member-1", "emma", TODAY.plusDays(10)).due());
    }

    @Test
    void refusesAThirdRenewal() {
        desk.checkOut("member-1", "emma", TODAY);
        desk.renew("member-1", "emma", TODAY.plusWeeks(3));
        desk.renew("member-1", "emma", TODAY.plusWeeks(6));
        assertRefused(Reason.RENEWAL_LIMIT, () -> desk.renew("member-1", "emma", TODAY.plusWeeks(9)));
    }

    @Test
    void remindsMembersOfOverdueBooks() {
        desk.checkOut("member-1", "dracula", TODAY);
        desk.checkOut("member-2", "emma", TODAY);
        desk.sendReminders(TODAY.plusDays(10));
        assertEquals(List.of(new Notice("member-1", "Dracula is 3 days overdue")), outbox.drain());
    }

    /** The only copy is out and another member is waiting for it. */
    @Nested
    class WhenABookIsOnHold {
        @BeforeEach
        void lendTheOnlyCopyAndPlaceAHold() {
            desk.checkOut("member-1", "emma", TODAY);
            desk.placeHold("member-2", "emma");
        }

        @Test
        void queuesTheNextMemberSecond() {
            assertEquals(2, desk.placeHold("child-1", "emma"));
        }

        @Test
        void refusesARenewal() {
            assertRefused(Reason.ON_HOLD, () -> desk.renew("member-1", "emma", TODAY.plusDays(5)));
        }

        @Test
        void tellsTheWaitingMemberWhenItComesBack() {
            desk.checkIn("member-1", "emma", TODAY.plusDays(5));
            assertEquals(List.of(Notice.holdReady("member-2", EMMA)), outbox.drain());
        }

        @Test
        void keepsTheReturnedCopyForTheWaitingMember() {
            LocalDate returned = TODAY.plusDays(5);
            desk.checkIn("member-1", "emma", returned);
            assertRefused(Reason.NO_COPY_FREE, () -> desk.checkOut("child-1", "emma", returned));
            assertEquals(EMMA, desk.checkOut("member-2", "emma", returned).book());
        }

        @Test
        void clearsTheHoldOnceTheBookIsCollected() {
            desk.checkIn("member-1", "emma", TODAY.plusDays(5));
            desk.checkOut("member-2", "emma", TODAY.plusDays(6));
            assertEquals(1, desk.placeHold("child-1", "emma"));
        }
    }

    private static void assertRefused(Reason expected, Executable request) {
        assertEquals(expected, assertThrows(RefusedException.class, request).reason());
    }
}
