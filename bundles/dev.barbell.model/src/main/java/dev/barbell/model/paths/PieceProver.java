package dev.barbell.model.paths;

import dev.barbell.model.program.Program;
import dev.barbell.model.program.Region;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Tells which ways through a region are not impossible. */
public interface PieceProver {
    /**
     * For each value that a run's marks can have, the way with the fewest counters that no test has moved. Nothing if
     * that is not known. The region is one with marks.
     *
     * @param taken has the body's counters that some test has moved
     */
    Optional<Map<Long, PossibleWay>> waysThrough(Program.Place place, Region region, IntPredicate taken);
}
