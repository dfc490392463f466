package dev.barbell.model.order;

import dev.barbell.model.diversity.Matrix;
import dev.barbell.model.diversity.Traversal;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** First the test that reaches most conditionals, then the one whose smallest angle to those placed is widest. */
final class DiversityOrder {
    private final List<Turn> turns;
    private final Traversal traversal;
    private final int[][] testsOfTurn;
    private final boolean[] placed;
    private final List<Choice> order = new ArrayList<>();

    private DiversityOrder(Lineup lineup) {
        Matrix matrix = new Matrix(lineup.recording());
        Map<TestKey, Integer> numbers = new HashMap<>();
        matrix.tests().forEach(test -> numbers.put(test.test().key(), numbers.size()));
        turns = lineup.turns();
        traversal = new Traversal(matrix);
        testsOfTurn = turns.stream()
                .map(turn -> turn.tests().stream()
                        .mapToInt(test ->
                                Objects.requireNonNull(numbers.get(test.test().key())))
                        .toArray())
                .toArray(int[][]::new);
        placed = new boolean[turns.size()];
    }

    static List<Choice> of(Lineup lineup) {
        return new DiversityOrder(lineup).choices();
    }

    private List<Choice> choices() {
        IntStream.range(0, turns.size())
                .boxed()
                .min(Comparator.comparingInt(turn -> -reachedBy(turn)))
                .ifPresent(first ->
                        place(first, "reaches " + Figures.count(reachedBy(first), "conditional") + ", the most"));
        for (int next = farthest(); next >= 0; next = farthest()) {
            place(
                    next,
                    String.format(
                            Locale.ROOT, "%.0f° from the nearest earlier test", Traversal.degrees(closeness(next))));
        }
        // Placing any of the rest changes no angle, so they need no search.
        for (boolean hasAngle : new boolean[] {true, false}) {
            IntStream.range(0, turns.size())
                    .filter(turn -> !placed[turn] && Double.isFinite(closeness(turn)) == hasAngle)
                    .forEach(turn -> place(
                            turn,
                            hasAngle ? "pushes the code as an earlier test does" : "pushes no conditional either way"));
        }
        return order;
    }

    private int reachedBy(int turn) {
        return IntStream.of(testsOfTurn[turn]).map(traversal::reachedBy).max().orElse(0);
    }

    /** A class that declares its order goes by its farthest test. */
    private double closeness(int turn) {
        double least = Double.POSITIVE_INFINITY;
        for (int test : testsOfTurn[turn]) {
            least = Math.min(least, traversal.closeness(test));
        }
        return least;
    }

    /** Negative once no test that is left is at an angle to all those placed. */
    private int farthest() {
        int farthest = -1;
        double least = 1;
        for (int turn = 0; turn < placed.length; turn++) {
            double closeness = placed[turn] ? 1 : closeness(turn);
            if (closeness < least) {
                farthest = turn;
                least = closeness;
            }
        }
        return farthest;
    }

    private void place(int turn, String reason) {
        placed[turn] = true;
        IntStream.of(testsOfTurn[turn]).forEach(traversal::visit);
        order.addAll(turns.get(turn).because(reason));
    }
}
