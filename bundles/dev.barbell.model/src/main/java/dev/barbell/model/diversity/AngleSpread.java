package dev.barbell.model.diversity;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * How far apart the vectors of a scope's tests lie.
 *
 * @param tests those that reach the scope
 * @param allZero how many of those have no angle, and are left out
 * @param alike the most tests that have one and the same vector
 * @param pi absent unless two tests have an angle
 * @param suggestion absent if no opposite of a vector is new and raises π
 */
public record AngleSpread(int tests, int allZero, int alike, OptionalDouble pi, Optional<Suggestion> suggestion) {
    /** The opposite of this test's vector would give this π. */
    public record Suggestion(int test, double pi) {}

    public static AngleSpread of(DiversityVectors vectors) {
        List<DiversityVectors.Group> groups = vectors.groups();
        int[] sizes = groups.stream().mapToInt(group -> group.tests().size()).toArray();
        int tests = IntStream.of(sizes).sum();
        double[] anglesOf = anglesToAll(vectors, sizes);
        double sum = IntStream.range(0, sizes.length)
                        .mapToDouble(group -> sizes[group] * anglesOf[group])
                        .sum()
                / 2;
        OptionalDouble pi = tests < 2 ? OptionalDouble.empty() : OptionalDouble.of(pi(sum, tests));
        // An opposite is at 180° less its original's angle to each test, so the most central original gains most.
        Optional<Suggestion> suggestion = IntStream.range(0, sizes.length)
                .filter(group -> !vectors.hasOppositeOf(groups.get(group).vector()))
                .boxed()
                .min(Comparator.comparingDouble(group -> anglesOf[group]))
                .map(group -> new Suggestion(
                        groups.get(group).tests().get(0), pi(sum + 180.0 * tests - anglesOf[group], tests + 1)))
                .filter(best -> best.pi() > pi.orElse(0));
        int allZero = vectors.allZero().size();
        return new AngleSpread(
                tests + allZero, allZero, IntStream.of(sizes).max().orElse(0), pi, suggestion);
    }

    /** For one test of each group, the sum of its angles to all tests. */
    private static double[] anglesToAll(DiversityVectors vectors, int[] sizes) {
        Cosines cosines = new Cosines(vectors);
        double[] sums = new double[sizes.length];
        for (int group = 0; group < sizes.length; group++) {
            double[] row = cosines.of(group, group + 1);
            for (int other = group + 1; other < sizes.length; other++) {
                double angle = Cosines.degrees(row[other]);
                sums[group] += sizes[other] * angle;
                sums[other] += sizes[group] * angle;
            }
        }
        return sums;
    }

    /** The angles add up to most when the tests are two opposite halves. */
    private static double pi(double sumOfAngles, int tests) {
        int half = tests / 2;
        return Math.min(1, sumOfAngles / (180.0 * half * (tests - half)));
    }

    public int withAngle() {
        return tests - allZero;
    }
}
