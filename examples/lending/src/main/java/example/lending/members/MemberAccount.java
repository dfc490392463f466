package example.lending.members;

/** A member's standing with the library: what they owe and whether they are suspended. */
public final class MemberAccount {
    private final String id;
    private final Tier tier;
    private int owedCents;
    private boolean suspended;

    public MemberAccount(String id, Tier tier) {
        this.id = id;
        this.tier = tier;
    }

    public void charge(int cents) {
        requirePositive(cents);
        owedCents += cents;
    }

    /** Takes a payment and returns the change. Clearing the balance lifts a suspension. */
    public int pay(int cents) {
        requirePositive(cents);
        int taken = Math.min(cents, owedCents);
        owedCents -= taken;
        if (suspended && owedCents == 0) {
            suspended = false;
        }
        return cents - taken;
    }

    public void suspend() {
        suspended = true;
    }

    public boolean isSuspended() {
        return suspended;
    }

    public String id() {
        return id;
    }

    public Tier tier() {
        return tier;
    }

    public int owedCents() {
        return owedCents;
    }

    private static void requirePositive(int cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("The amount must be positive: " + cents);
        }
    }
}
