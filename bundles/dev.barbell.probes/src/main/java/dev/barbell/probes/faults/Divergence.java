package dev.barbell.probes.faults;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Compares a trial with its golden run, step by step. A variable is corrupted from a read that differs to the last such
 * read before one that agrees. Nothing is known of a value that is not read again.
 */
public final class Divergence {
    private final GoldenSteps golden;
    private final SiteTable sites;
    private final int[] corruptedSince;
    private final BitSet corruptedSteps = new BitSet();
    private final BitSet classes = new BitSet();
    private int step;
    private boolean parted;
    private boolean differedBeforeFault;

    public Divergence(GoldenSteps golden, SiteTable sites) {
        this.golden = golden;
        this.sites = sites;
        corruptedSince = new int[sites.variables()];
        Arrays.fill(corruptedSince, -1);
    }

    /** {@code injected} says whether the fault has come, and {@code isFaulty} that the value is known to hold it. */
    void read(int variable, long flow, long value, boolean injected, boolean isFaulty) {
        parted = !agreesOn(flow);
        if (parted) {
            differedBeforeFault |= !injected;
            return;
        }
        if (isFaulty || value != golden.valueAt(step)) {
            differedBeforeFault |= !injected;
            classes.set(sites.classOf(variable));
            corruptedSteps.set(corruptedSince[variable] < 0 ? step : corruptedSince[variable], step + 1);
            corruptedSince[variable] = step;
        } else {
            corruptedSince[variable] = -1;
        }
        step++;
    }

    /** Whether the next step of the golden run comes after this flow. */
    boolean agreesOn(long flow) {
        return !parted && step < golden.count() && flow == golden.flowAt(step);
    }

    void end(long flow) {
        parted |= step != golden.count() || flow != golden.flowAt(step);
    }

    long goldenPasses() {
        return golden.passes();
    }

    /** Whether the trace has left the golden one. */
    public boolean hasParted() {
        return parted;
    }

    /** Then the fault is not what made the difference. */
    public boolean differedBeforeFault() {
        return differedBeforeFault;
    }

    /** σ: the classes that held a corrupted variable before the traces parted. */
    public int spatialImpact() {
        return classes.cardinality();
    }

    /** τ: the steps at which some variable was corrupted. {@code cutShort} is for a run that cannot end by itself. */
    public int temporalImpact(boolean cutShort) {
        return corruptedSteps.cardinality() + (parted || cutShort ? golden.count() - step : 0);
    }
}
