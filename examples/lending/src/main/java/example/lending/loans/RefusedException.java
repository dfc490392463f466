package example.lending.loans;

/** Thrown when the rules do not allow a loan, a renewal or a hold. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why the desk said no. */
    public enum Reason {
        REFERENCE_ONLY, SUSPENDED, FINES_OWED, TOO_MANY_LOANS, NO_COPY_FREE, OVERDUE, RENEWAL_LIMIT, ON_HOLD
    }

    private final Reason reason;

    public RefusedException(Reason reason) {
        super("Refused: " + reason);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
