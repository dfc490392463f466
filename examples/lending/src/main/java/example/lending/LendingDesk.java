package example.lending;

import example.lending.catalogue.Book;
import example.lending.catalogue.Catalogue;
import example.lending.fines.FinePolicy;
import example.lending.loans.HoldQueue;
import example.lending.loans.LendingRules;
import example.lending.loans.Loan;
import example.lending.loans.LoanLedger;
import example.lending.loans.RefusedException;
import example.lending.loans.RefusedException.Reason;
import example.lending.members.MemberAccount;
import example.lending.members.Notice;
import example.lending.members.Outbox;
import example.lending.members.Tier;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;

/** The counter where members enrol, borrow, renew, return, place holds and pay. */
public final class LendingDesk {
    private final Catalogue catalogue;
    private final LendingRules rules;
    private final FinePolicy fines;
    private final Outbox outbox;
    private final LoanLedger ledger = new LoanLedger();
    private final Map<String, MemberAccount> accounts = new HashMap<>();
    private final Map<String, HoldQueue> holds = new HashMap<>();

    public LendingDesk(Catalogue catalogue, LendingRules rules, FinePolicy fines, Outbox outbox) {
        this.catalogue = catalogue;
        this.rules = rules;
        this.fines = fines;
        this.outbox = outbox;
    }

    public MemberAccount enrol(String memberId, Tier tier) {
        if (accounts.containsKey(memberId)) {
            throw new IllegalArgumentException("Already enrolled: " + memberId);
        }
        MemberAccount account = new MemberAccount(memberId, tier);
        accounts.put(memberId, account);
        return account;
    }

    public Loan checkOut(String memberId, String bookId, LocalDate today) {
        Book book = catalogue.find(bookId);
        rules.checkCirculates(book);
        rules.checkBorrower(account(memberId), ledger.loansTo(memberId).size());
        HoldQueue queue = holdsOn(book);
        if (onShelf(book) <= queue.aheadOf(memberId)) {
            throw new RefusedException(Reason.NO_COPY_FREE);
        }
        queue.cancel(memberId);
        Loan loan = Loan.start(memberId, book, today);
        ledger.open(loan);
        return loan;
    }

    public Loan renew(String memberId, String bookId, LocalDate today) {
        Loan loan = ledger.find(memberId, catalogue.find(bookId));
        rules.checkRenewal(loan, holdsOn(loan.book()), today);
        Loan renewed = loan.renewed();
        ledger.close(loan);
        ledger.open(renewed);
        return renewed;
    }

    /** Takes a book back, tells whoever is next in line for it, and returns the fine in cents. */
    public int checkIn(String memberId, String bookId, LocalDate today) {
        Book book = catalogue.find(bookId);
        Loan loan = ledger.find(memberId, book);
        ledger.close(loan);
        offerLastFreeCopy(book);
        MemberAccount account = account(memberId);
        int fine = account.tier().paysFines() ? fines.centsFor(book, loan.daysLate(today)) : 0;
        if (fine > 0) {
            account.charge(fine);
        }
        return fine;
    }

    /** Writes off the copy and suspends the member until they have paid for it. */
    public void reportLost(String memberId, String bookId) {
        Book book = catalogue.find(bookId);
        ledger.close(ledger.find(memberId, book));
        catalogue.withdrawCopy(book);
        MemberAccount account = account(memberId);
        account.charge(book.priceCents());
        account.suspend();
    }

    public int placeHold(String memberId, String bookId) {
        Book book = catalogue.find(bookId);
        rules.checkCirculates(book);
        return holdsOn(book).join(account(memberId).id());
    }

    public void cancelHold(String memberId, String bookId) {
        Book book = catalogue.find(bookId);
        HoldQueue queue = holdsOn(book);
        boolean copyWasWaiting = queue.aheadOf(memberId) < onShelf(book);
        if (queue.cancel(memberId) && copyWasWaiting) {
            offerLastFreeCopy(book);
        }
    }

    public int pay(String memberId, int cents) {
        return account(memberId).pay(cents);
    }

    public void sendReminders(LocalDate today) {
        for (Loan loan : ledger.overdueOn(today)) {
            outbox.post(Notice.overdue(loan.memberId(), loan.book(), loan.daysLate(today)));
        }
    }

    private void offerLastFreeCopy(Book book) {
        holdsOn(book).at(onShelf(book)).ifPresent(memberId -> outbox.post(Notice.holdReady(memberId, book)));
    }

    private int onShelf(Book book) {
        return catalogue.copiesOf(book) - ledger.copiesOut(book);
    }

    private HoldQueue holdsOn(Book book) {
        return holds.computeIfAbsent(book.id(), id -> new HoldQueue());
    }

    private MemberAccount account(String memberId) {
        MemberAccount account = accounts.get(memberId);
        if (account == null) {
            throw new NoSuchElementException("No such member: " + memberId);
        }
        return account;
    }
}
