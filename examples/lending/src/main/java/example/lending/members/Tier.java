package example.lending.members;

/** A kind of membership and what it allows. */
public enum Tier {
    CHILD(2, false), ADULT(5, true);

    private final int loanLimit;
    private final boolean paysFines;

    Tier(int loanLimit, boolean paysFines) {
        this.loanLimit = loanLimit;
        this.paysFines = paysFines;
    }

    public boolean allowsAnotherLoan(int openLoans) {
        return openLoans < loanLimit;
    }

    public boolean paysFines() {
        return paysFines;
    }
}
