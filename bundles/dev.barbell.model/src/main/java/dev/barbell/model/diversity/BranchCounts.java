package dev.barbell.model.diversity;

/** How often a conditional was true, and false. */
public record BranchCounts(long whenTrue, long whenFalse) {
    public static final BranchCounts NONE = new BranchCounts(0, 0);

    public boolean reached() {
        return whenTrue + whenFalse > 0;
    }

    /** From −1, always false, to 1, always true. It is 0 if the conditional was not reached. */
    public double diversity() {
        return diversity(whenTrue, whenFalse);
    }

    static double diversity(long whenTrue, long whenFalse) {
        return whenTrue == whenFalse ? 0 : (double) (whenTrue - whenFalse) / (whenTrue + whenFalse);
    }

    /** As in {@code 5/2}. */
    @Override
    public String toString() {
        return whenTrue + "/" + whenFalse;
    }
}
