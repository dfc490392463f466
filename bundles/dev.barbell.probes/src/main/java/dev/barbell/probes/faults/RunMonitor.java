package dev.barbell.probes.faults;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of a test on one thread: a golden run, whose steps it keeps, or a trial, whose steps it compares. */
public final class RunMonitor {
    /** Ends a run that has used up its passes. It is thrown again at each later probe, so catching it does not help. */
    private static final class Overrun extends Error {
        private static final long serialVersionUID = 1;

        Overrun() {
            super("Barbell stopped this run, as it does not seem to end", null, false, false);
        }
    }

    static final RunMonitor NONE = new RunMonitor(null, new SiteTable(new int[0], new int[0]), 0, null, null);

    /** Of a golden run. They bound the memory for its steps, and the time of its trials. */
    public static final int MOST_STEPS = 2_000_000;

    private static final long MOST_PASSES = 50_000_000;

    /**
     * A trial hangs when it makes so many times the passes of its golden run, and the spare ones. Counting them gives
     * the same verdict on any machine.
     */
    private static final int PATIENCE = 10;

    private static final long SPARE_PASSES = 1_000_000;

    private final @Nullable Thread thread;
    private final SiteTable sites;
    private final @Nullable InjectedFault fault;
    private final @Nullable Divergence divergence;
    private final GoldenSteps steps = new GoldenSteps();
    private final long[] reads;
    private final long[] visits;
    private long allowed;
    private long passes;
    private long flow;

    private RunMonitor(
            @Nullable Thread thread,
            SiteTable sites,
            long allowed,
            @Nullable InjectedFault fault,
            @Nullable Divergence divergence) {
        this.thread = thread;
        this.sites = sites;
        this.allowed = allowed;
        this.fault = fault;
        this.divergence = divergence;
        reads = new long[sites.variables()];
        visits = new long[sites.sites()];
    }

    /** Starts to watch the calling thread. */
    public static RunMonitor golden(SiteTable sites) {
        return new RunMonitor(Thread.currentThread(), sites, MOST_PASSES, null, null).started();
    }

    public static RunMonitor trial(SiteTable sites, InjectedFault fault, Divergence divergence) {
        return new RunMonitor(
                        Thread.currentThread(),
                        sites,
                        PATIENCE * divergence.goldenPasses() + SPARE_PASSES,
                        fault,
                        divergence)
                .started();
    }

    private RunMonitor started() {
        BarbellFaults.use(this);
        return this;
    }

    boolean isOnItsThread() {
        return Thread.currentThread() == thread;
    }

    void pass(int place) {
        flow = (flow + place + 1) * Fingerprints.MIXER;
        flow ^= flow >>> 32;
        if (++passes > allowed) {
            throw new Overrun();
        }
    }

    long read(long bits, Primitive type, @Nullable Object owner, int site) {
        int variable = sites.variableAt(site);
        boolean before = arrive(site);
        long result = fault != null && fault.variable == variable && fault.isLive()
                ? type.unbox(Objects.requireNonNull(fault.on(type.box(bits), owner, site)))
                : bits;
        reads[variable]++;
        step(site, result, before, false);
        return result;
    }

    @Nullable
    Object read(@Nullable Object value, @Nullable Object owner, int site) {
        int variable = sites.variableAt(site);
        boolean before = arrive(site);
        Object result = value != null && fault != null && fault.variable == variable && fault.isLive()
                ? fault.on(value, owner, site)
                : value;
        reads[variable] += value == null ? 0 : 1;
        step(
                site,
                divergence != null && divergence.hasParted() ? 0 : Fingerprints.of(result),
                before,
                fault != null && fault.persistsIn(result));
        return result;
    }

    /** Returns whether the fault has yet to come. */
    private boolean arrive(int site) {
        pass(~site);
        boolean before = fault == null || fault.site() < 0;
        visits[site] += before ? 1 : 0;
        return before;
    }

    private void step(int site, long value, boolean before, boolean holdsFault) {
        if (fault == null || divergence == null) {
            steps.add(flow, value);
            allowed = steps.count() < MOST_STEPS ? allowed : 0;
        } else {
            boolean injected = fault.site() >= 0;
            // A trace that has parted by the time of the fault did so for another reason.
            divergence.read(
                    sites.variableAt(site),
                    flow,
                    value,
                    !before || (injected && divergence.agreesOn(flow)),
                    holdsFault || (before && injected));
        }
    }

    /** Stops watching. */
    public void end() {
        BarbellFaults.use(NONE);
        if (divergence == null) {
            steps.add(flow, passes);
        } else {
            divergence.end(flow);
        }
    }

    public boolean overran() {
        return passes > allowed;
    }

    public GoldenSteps steps() {
        return steps;
    }

    /** For each variable, the reads at which a fault can fall. */
    public long[] reads() {
        return reads.clone();
    }

    /** How often a site was reached, up to and with the fault. */
    public long visitsOf(int site) {
        return visits[site];
    }
}
