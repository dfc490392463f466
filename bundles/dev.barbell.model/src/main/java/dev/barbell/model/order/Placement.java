package dev.barbell.model.order;

import org.roaringbitmap.RoaringBitmap;

/**
 * A test at its place in an order.
 *
 * @param round one more than the times that covered risk was forgotten before it
 * @param newBarbells those with risk that no earlier test of its round covers
 * @param newMethods how many of its methods no earlier test runs
 * @param covered the share of all covered risk that it and the earlier tests cover
 */
public record Placement(
        CoveringTest test,
        int round,
        double risk,
        double added,
        RoaringBitmap newBarbells,
        int newMethods,
        double covered) {}
