package dev.barbell.model.evaluation;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * How well one order shows one set of faults. docs/evaluation.md defines each measure.
 *
 * @param weightedApfdc with the faults' severities
 * @param efficiency the percentage of the suite's time that is left when the last fault has been found
 * @param riskSlope of the residual risk against the share of the tests, over the first half
 */
public record OrderScore(
        double apfd,
        double apfdc,
        double weightedApfdc,
        double testsToFirstFailure,
        double secondsToFirstFailure,
        double efficiency,
        double riskSlope) {
    public static OrderScore of(OrderTimeline order, List<KnownFault> faults) {
        int tests = order.keys().size();
        double[] elapsed = order.elapsed();
        int[] places = faults.stream().mapToInt(order::firstToReveal).toArray();
        // Tests that take no time that the clock can tell take equal times.
        double[] left = Arrays.stream(places)
                .mapToDouble(place -> elapsed[tests] > 0
                        ? 1 - (elapsed[place] + elapsed[place + 1]) / 2 / elapsed[tests]
                        : 1 - (place + 0.5) / tests)
                .toArray();
        double[] severities = faults.stream().mapToDouble(KnownFault::severity).toArray();
        IntSummaryStatistics found = Arrays.stream(places).summaryStatistics();
        double untilLast = elapsed[found.getMax() + 1];
        return new OrderScore(
                1 - (found.getAverage() + 0.5) / tests,
                new Mean().evaluate(left),
                new Mean().evaluate(left, severities),
                found.getMin() + 1.0,
                elapsed[found.getMin() + 1],
                100 * (1 - (elapsed[tests] > 0 ? untilLast / elapsed[tests] : (found.getMax() + 1.0) / tests)),
                slope(order.residualRisk()));
    }

    private static double slope(List<Double> residual) {
        SimpleRegression line = new SimpleRegression();
        line.addData(0, 1);
        for (int place = 1; place <= (residual.size() + 1) / 2; place++) {
            line.addData((double) place / residual.size(), residual.get(place - 1));
        }
        return line.getSlope();
    }

    public static OrderScore mean(List<OrderScore> scores) {
        ToDoubleFunction<ToDoubleFunction<OrderScore>> mean =
                measure -> scores.stream().mapToDouble(measure).average().orElseThrow();
        return new OrderScore(
                mean.applyAsDouble(OrderScore::apfd),
                mean.applyAsDouble(OrderScore::apfdc),
                mean.applyAsDouble(OrderScore::weightedApfdc),
                mean.applyAsDouble(OrderScore::testsToFirstFailure),
                mean.applyAsDouble(OrderScore::secondsToFirstFailure),
                mean.applyAsDouble(OrderScore::efficiency),
                mean.applyAsDouble(OrderScore::riskSlope));
    }
}
