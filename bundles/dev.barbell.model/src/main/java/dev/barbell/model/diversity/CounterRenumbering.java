package dev.barbell.model.diversity;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the counters of one version of the code their numbers in another, body by body. A test that an edit did not
 * affect has the same counts in every body whose conditionals count as they did, even in an edited file.
 */
final class CounterRenumbering {
    static final int UNKNOWN = -1;

    private final Program from;
    private final Program to;

    /** Empty if the two versions are one. */
    private final int[] counters;

    CounterRenumbering(Program from, Program to) {
        this.from = from;
        this.to = to;
        boolean unchanged = from.version().equals(to.version());
        counters = new int[unchanged ? 0 : from.counters()];
        for (Place old : unchanged ? List.<Place>of() : from.places()) {
            Place now = namesakeOf(old);
            boolean same = now != null && shapeOf(now.body()).equals(shapeOf(old.body()));
            for (int own = 0; own < old.body().counters(); own++) {
                counters[old.firstCounter() + own] = now != null && same ? now.firstCounter() + own : UNKNOWN;
            }
        }
    }

    private @Nullable Place namesakeOf(Place old) {
        return to.find(old.body().key(), old.file().module());
    }

    private record Site(Body.Conditional.Kind kind, List<Integer> whenTrue, List<Integer> whenFalse) {}

    /** A body's conditionals without their lines. */
    private record Shape(int counters, List<Site> conditionals, List<List<Integer>> switches) {}

    private static Shape shapeOf(Body body) {
        return new Shape(
                body.counters(),
                body.conditionals().stream()
                        .map(each -> new Site(each.kind(), each.whenTrue(), each.whenFalse()))
                        .toList(),
                body.switches().stream()
                        .map(choice -> choice.arms().stream()
                                .map(Body.Switch.Arm::counter)
                                .toList())
                        .toList());
    }

    int of(int counter) {
        return counters.length == 0 ? counter : counters[counter];
    }

    /** The body that a counter without a number has become, if there is one. */
    Optional<Place> bodyOf(int counter) {
        return Optional.ofNullable(namesakeOf(from.placeOfCounter(counter)));
    }
}
