package dev.barbell.model.order;

/**
 * A test at its place in an order.
 *
 * @param round one more than the times that covered risk was forgotten before it
 * @param leadingBarbell the riskiest that no earlier test of its round covers, or {@link #NONE} if it adds no risk
 * @param newMethods how many of its methods no earlier test runs
 * @param covered the share of all covered risk that it and the earlier tests cover
 */
public record Placement(
        BarbellCoverage test,
        int round,
        double risk,
        double added,
        int leadingBarbell,
        int newMethods,
        double covered) {
    static final int NONE = -1;
}
