package dev.barbell.predict;

import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/**
 * How well variables were ranked. Each figure is a mean over the critical paths, weighted by their variables.
 *
 * @param top10 the share of the true top 10% that is in the predicted top 10%
 * @param rankDifference between a variable's true and predicted places, on average
 */
public record RankScore(double top10, double top20, double top30, double rankDifference) {
    /** How many of so many variables are the top so many percent. */
    public static int top(int percent, int variables) {
        return (percent * variables + 99) / 100;
    }

    static RankScore of(Dataset sample, double[] predicted) {
        double[] measured = MathArrays.ebeMultiply(sample.faultProbabilities(), sample.labels());
        double[] sums = new double[4];
        for (List<Integer> rows : sample.paths()) {
            List<Integer> truth = ranked(rows, measured);
            List<Integer> guess = ranked(rows, predicted);
            for (int i = 0; i < 3; i++) {
                int top = top(10 * (i + 1), rows.size());
                sums[i] += (double) rows.size()
                        * Sets.intersection(Set.copyOf(truth.subList(0, top)), Set.copyOf(guess.subList(0, top)))
                                .size()
                        / top;
            }
            sums[3] += IntStream.range(0, rows.size())
                    .map(place -> Math.abs(place - guess.indexOf(truth.get(place))))
                    .sum();
        }
        MathArrays.scaleInPlace(1.0 / predicted.length, sums);
        return new RankScore(sums[0], sums[1], sums[2], sums[3]);
    }

    private static List<Integer> ranked(List<Integer> rows, double[] values) {
        return rows.stream()
                .sorted(Comparator.comparingDouble(row -> -values[row]))
                .toList();
    }

    public double meanFound() {
        return (top10 + top20 + top30) / 3;
    }
}
