package dev.barbell.predict;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Puts attributes on one scale, as learned from the training rows alone. They span orders of magnitude, so it is
 * logarithmic.
 */
final class AttributeScaler {
    /** Each attribute's least value above 0. */
    private final double[] units;

    private final double[] means;
    private final double[] deviations;

    AttributeScaler(Dataset training) {
        int attributes = training.attributes().size();
        units = new double[attributes];
        means = new double[attributes];
        deviations = new double[attributes];
        for (int attribute = 0; attribute < attributes; attribute++) {
            double[] column = training.column(attribute);
            double unit = Arrays.stream(column).filter(value -> value > 0).min().orElse(1);
            double[] logs =
                    Arrays.stream(column).map(value -> Math.log1p(value / unit)).toArray();
            units[attribute] = unit;
            means[attribute] = StatUtils.mean(logs);
            deviations[attribute] = Math.sqrt(StatUtils.populationVariance(logs));
        }
    }

    /** A row for each of the sample's. */
    double[][] of(Dataset sample) {
        return sample.rows().stream()
                .map(row -> IntStream.range(0, units.length)
                        .mapToDouble(i -> deviations[i] < 1e-9
                                ? 0
                                : (Math.log1p(row.values().get(i) / units[i]) - means[i]) / deviations[i])
                        .toArray())
                .toArray(double[][]::new);
    }
}
