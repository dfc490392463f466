package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;

/**
 * The body of a method or a lambda, or of a loop that has a project call in it.
 *
 * @param entries the counter of the times that it starts
 * @param thrown the counter of the times that an exception leaves it, or {@link #NEVER}. The counter after that one
 *     counts those that were not from a throw statement of the same body
 * @param flow how control goes from call to call. It starts at the first instruction, and ends past the last
 */
public record Region(int line, int lastLine, int entries, int thrown, Tracking tracking, List<FlowInstruction> flow) {
    public static final int NEVER = -1;
    public static final int MOST_PIECES = 1000;

    /** The probes keep a run's marks in a {@code long}, whose sign says that an exception cut the run short. */
    public static final int MOST_MARKS = Long.SIZE - 1;

    public Region {
        Objects.requireNonNull(tracking, "tracking");
        flow = List.copyOf(flow);
    }

    public enum Tracking {
        /** It has one piece, so its counters say all. */
        COUNTED,
        /** Each run reports the marks that it passed. */
        MARKED,
        /** It has too many pieces or marks. */
        CALLS_ONLY
    }
}
