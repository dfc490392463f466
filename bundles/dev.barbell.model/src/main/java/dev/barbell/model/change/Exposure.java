package dev.barbell.model.change;

import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/**
 * How the changes bear on one test.
 *
 * @param cause the strongest link to a change, in words; empty if the test is not affected
 * @param leads the suspects that it tries
 * @param changedMethods the numbers of the changed methods that it enters
 * @param runsChangedFile whether it enters a changed file, or is in one
 * @param outdated whether its trace may differ from the recorded one, if only in its lines
 */
public record Exposure(
        String cause, List<Lead> leads, RoaringBitmap changedMethods, boolean runsChangedFile, boolean outdated) {
    static final Exposure NONE = new Exposure("", List.of(), new RoaringBitmap(), false, false);

    /**
     * A place where a new fault may be.
     *
     * @param number tells it apart from the other suspects
     * @param weight how likely the fault is there, against the others
     */
    public record Suspect(int number, double weight) {}

    /** The chance that the test fails if the fault is in the suspect. */
    public record Lead(Suspect suspect, double chance) {}

    public boolean affected() {
        return !cause.isEmpty();
    }
}
