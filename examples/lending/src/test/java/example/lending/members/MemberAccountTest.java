package example.lending.members;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Charges, payments and suspensions on one account. */
class MemberAccountTest {
    private final MemberAccount account = new MemberAccount("member-1", Tier.ADULT);

    @Test
    void addsUpCharges() {
        account.charge(100);
        account.charge(250);
        assertEquals(350, account.owedCents());
    }

    @Test
    void reducesTheBalanceByAPayment() {
        account.charge(300);
        assertEquals(0, account.pay(100));
        assertEquals(200, account.owedCents());
    }

    @Test
    void owesNothingAfterPayingInFull() {
        account.charge(450);
        assertEquals(0, account.pay(450));
        assertEquals(0, account.owedCents());
    }

    @Test
    void staysSuspendedUntilTheBalanceIsCleared() {
        account.charge(900);
        account.suspend();
        account.pay(400);
        assertTrue(account.isSuspended());
        account.pay(500);
        assertFalse(account.isSuspended());
    }
}
