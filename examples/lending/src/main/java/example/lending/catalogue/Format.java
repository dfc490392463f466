package example.lending.catalogue;

/** The kind of stock a book belongs to, which sets how long it may be borrowed. */
public enum Format {
    STANDARD, NEW_RELEASE, REFERENCE;

    public int loanDays() {
        return switch (this) {
            case STANDARD -> 21;
            case NEW_RELEASE -> 7;
            case REFERENCE -> 0;
        };
    }

    public boolean circulates() {
        return loanDays() > 0;
    }
}
