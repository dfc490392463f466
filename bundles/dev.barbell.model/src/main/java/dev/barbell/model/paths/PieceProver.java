package dev.barbell.model.paths;

import dev.barbell.model.program.Program;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Tells which ways through a body's regions are not impossible. */
public interface PieceProver {
    /**
     * For each value that a run's marks can have, the way with the fewest counters that no test has moved. A region of
     * which that is not known is left out.
     *
     * @param regions the indexes of some that have marks
     * @param taken has the body's counters that some test has moved
     */
    Map<Integer, Map<Long, PossibleWay>> waysThrough(Program.Place place, List<Integer> regions, IntPredicate taken);

    /** The body's counters that a run may move, be it one that an exception cuts short. All, if that is not known. */
    IntPredicate movableCounters(Program.Place place);
}
