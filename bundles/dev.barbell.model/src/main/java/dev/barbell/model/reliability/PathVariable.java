package dev.barbell.model.reliability;

import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

/**
 * A variable of a critical path.
 *
 * @param reads in the source, as are the writes
 * @param affects the path's other variables that depend on it with none in between, and {@code affectedBy} the other
 *     way round
 * @param methods those that use it or a variable that it affects
 * @param accesses the reads and writes that the tests made
 * @param readCounters the program's counters that move when it is read
 * @param readIn the files that read it
 */
public record PathVariable(
        Variable variable,
        int reads,
        int writes,
        int affects,
        int affectedBy,
        int methods,
        long accesses,
        double faultProbability,
        boolean usedByRoot,
        RoaringBitmap readCounters,
        Set<String> readIn) {
    public String id() {
        return variable.id();
    }
}
