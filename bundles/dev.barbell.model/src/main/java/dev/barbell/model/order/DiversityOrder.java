package dev.barbell.model.order;

import dev.barbell.model.diversity.CountMatrix;
import dev.barbell.model.diversity.FarthestFirstTraversal;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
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
    private final List<TestGroup> groups;
    private final FarthestFirstTraversal traversal;
    private final int[][] testsOfGroup;
    private final boolean[] placed;
    private final List<ExplainedTest> order = new ArrayList<>();

    private DiversityOrder(OrderingInputs inputs) {
        CountMatrix matrix = new CountMatrix(inputs.recording());
        Map<TestKey, Integer> numbers = new HashMap<>();
        matrix.tests().forEach(test -> numbers.put(test.test().key(), numbers.size()));
        groups = inputs.groups();
        traversal = new FarthestFirstTraversal(matrix);
        testsOfGroup = groups.stream()
                .map(group -> group.tests().stream()
                        .mapToInt(test ->
                                Objects.requireNonNull(numbers.get(test.test().key())))
                        .toArray())
                .toArray(int[][]::new);
        placed = new boolean[groups.size()];
    }

    static List<ExplainedTest> of(OrderingInputs inputs) {
        return new DiversityOrder(inputs).choices();
    }

    private List<ExplainedTest> choices() {
        IntStream.range(0, groups.size())
                .boxed()
                .min(Comparator.comparingInt(group -> -reachedBy(group)))
                .ifPresent(first ->
                        place(first, "reaches " + NumberFormats.count(reachedBy(first), "conditional") + ", the most"));
        for (int next = farthest(); next >= 0; next = farthest()) {
            place(
                    next,
                    String.format(
                            Locale.ROOT,
                            "%.0f° from the nearest earlier test",
                            FarthestFirstTraversal.degrees(closeness(next))));
        }
        // Placing any of the rest changes no angle, so they need no search.
        for (boolean hasAngle : new boolean[] {true, false}) {
            IntStream.range(0, groups.size())
                    .filter(group -> !placed[group] && Double.isFinite(closeness(group)) == hasAngle)
                    .forEach(group -> place(
                            group,
                            hasAngle ? "pushes the code as an earlier test does" : "pushes no conditional either way"));
        }
        return order;
    }

    private int reachedBy(int group) {
        return IntStream.of(testsOfGroup[group]).map(traversal::reachedBy).max().orElse(0);
    }

    /** A class that declares its order goes by its farthest test. */
    private double closeness(int group) {
        double least = Double.POSITIVE_INFINITY;
        for (int test : testsOfGroup[group]) {
            least = Math.min(least, traversal.closeness(test));
        }
        return least;
    }

    /** Negative once no test that is left is at an angle to all those placed. */
    private int farthest() {
        int farthest = -1;
        double least = 1;
        for (int group = 0; group < placed.length; group++) {
            double closeness = placed[group] ? 1 : closeness(group);
            if (closeness < least) {
                farthest = group;
                least = closeness;
            }
        }
        return farthest;
    }

    private void place(int group, String reason) {
        placed[group] = true;
        IntStream.of(testsOfGroup[group]).forEach(traversal::visit);
        order.addAll(groups.get(group).because(reason));
    }
}
