package dev.barbell.predict;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * How well methods were classified. Each figure is a mean over the critical paths.
 *
 * @param right the share of all methods
 * @param found the share of the critical methods
 * @param alarmsRight the share of the alarms, or 0 without any
 * @param cost for each method, with 1 for a false alarm
 */
public record ClassificationScore(double right, double found, double alarmsRight, double cost) {
    /** An alarm is due where it is expected to cost less than silence. */
    public static boolean isAlarm(double probability, int missCost) {
        return probability * missCost > 1 - probability;
    }

    static ClassificationScore of(Dataset sample, double[] probabilities, int missCost) {
        List<ClassificationScore> paths = sample.paths().stream()
                .map(rows -> of(sample, rows, row -> isAlarm(probabilities[row], missCost), missCost))
                .toList();
        ToDoubleFunction<ToDoubleFunction<ClassificationScore>> mean =
                figure -> paths.stream().mapToDouble(figure).average().orElse(0);
        return new ClassificationScore(
                mean.applyAsDouble(ClassificationScore::right),
                mean.applyAsDouble(ClassificationScore::found),
                mean.applyAsDouble(ClassificationScore::alarmsRight),
                mean.applyAsDouble(ClassificationScore::cost));
    }

    private static ClassificationScore of(Dataset sample, List<Integer> rows, Predicate<Integer> alarm, int missCost) {
        Predicate<Integer> critical = row -> sample.rows().get(row).label() > 0;
        double hits = (double) rows.stream().filter(critical.and(alarm)).count();
        double misses = (double) rows.stream().filter(critical).count() - hits;
        double falseAlarms = (double) rows.stream().filter(alarm).count() - hits;
        return new ClassificationScore(
                1 - (misses + falseAlarms) / rows.size(),
                hits / Math.max(1, hits + misses),
                hits / Math.max(1, hits + falseAlarms),
                (missCost * misses + falseAlarms) / rows.size());
    }
}
