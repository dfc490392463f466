package dev.barbell.model.paths;

import dev.barbell.model.program.Condition;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The test whose way is most like that of an untested piece.
 *
 * @param test its index in the recording
 * @param changes the piece's conditions that the test does not meet. The first is where it turns off
 */
public record NearestTest(int test, List<Condition> changes) {
    /** Of those that take a piece of the same region, the one that follows it furthest and then differs least. */
    static Optional<NearestTest> of(TakenPiece untested) {
        List<Condition> wanted = untested.way().allConditions();
        return untested.region().pieces().stream()
                .flatMap(other ->
                        other.simplestRun().stream().map(run -> new NearestTest(run.test(), unmet(wanted, other))))
                .min(Comparator.<NearestTest>comparingInt(
                                nearest -> nearest.changes.isEmpty() ? 0 : -wanted.indexOf(nearest.changes.get(0)))
                        .thenComparingInt(nearest -> nearest.changes.size()));
    }

    private static List<Condition> unmet(List<Condition> wanted, TakenPiece tested) {
        return wanted.stream()
                .filter(condition -> !tested.way().conditions().contains(condition))
                .toList();
    }
}
