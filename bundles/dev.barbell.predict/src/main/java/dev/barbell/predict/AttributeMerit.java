package dev.barbell.predict;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;
import org.apache.commons.math3.util.MathArrays;

/** How much one attribute says, by one of three measures. Each list has the best first. */
public record AttributeMerit(String attribute, double merit) {
    private static final int NEIGHBOURS = 10;
    private static final int MOST_PROBED = 1000;
    private static final double VARIANCE_KEPT = 0.95;

    /** In bits, of the binned attribute on a label of 0 or 1. */
    static List<AttributeMerit> byInformationGain(Dataset sample) {
        return ranked(sample, attribute -> {
            Bins bins = new Bins(sample.column(attribute));
            return entropy(sample.rows())
                    - sample.rows().stream()
                            .collect(Collectors.groupingBy(
                                    row -> bins.of(row.values().get(attribute))))
                            .values()
                            .stream()
                            .mapToDouble(bin ->
                                    entropy(bin) * bin.size() / sample.rows().size())
                            .sum();
        });
    }

    private static double entropy(List<Dataset.Row> rows) {
        double on = rows.stream().mapToDouble(Dataset.Row::label).average().orElse(0);
        return DoubleStream.of(on, 1 - on)
                .filter(share -> share > 0)
                .map(share -> -share * Math.log(share) / Math.log(2))
                .sum();
    }

    /**
     * Robnik-Šikonja and Kononenko's RReliefF: how much more it differs between neighbours whose importance differs
     * than between those whose does not.
     */
    static List<AttributeMerit> byRelief(Dataset sample) {
        double[][] rows = new AttributeScaler(sample).of(sample);
        RealMatrix matrix = MatrixUtils.createRealMatrix(rows);
        List<int[]> pairs = IntStream.range(0, rows.length)
                .filter(row -> row % (1 + rows.length / MOST_PROBED) == 0)
                .boxed()
                .flatMap(row -> nearestTo(row, rows).stream().map(near -> new int[] {row, near}))
                .toList();
        double[] ofTarget = differences(pairs, VariableLearner.targetsOf(sample));
        double differing = StatUtils.sum(ofTarget);
        return ranked(sample, attribute -> {
            double[] own = differences(pairs, matrix.getColumn(attribute));
            double both = StatUtils.sum(MathArrays.ebeMultiply(own, ofTarget));
            return differing == 0 || differing == pairs.size()
                    ? 0
                    : both / differing - (StatUtils.sum(own) - both) / (pairs.size() - differing);
        });
    }

    private static List<Integer> nearestTo(int row, double[][] rows) {
        double[] distances = Arrays.stream(rows)
                .mapToDouble(other -> MathArrays.distance1(rows[row], other))
                .toArray();
        return IntStream.range(0, rows.length)
                .filter(other -> other != row)
                .boxed()
                .collect(Comparators.least(
                        NEIGHBOURS,
                        Comparator.<Integer>comparingDouble(other -> distances[other])
                                .thenComparing(other -> other)));
    }

    /** As shares of the range. */
    private static double[] differences(List<int[]> pairs, double[] values) {
        double range = Doubles.max(values) - Doubles.min(values);
        return pairs.stream()
                .mapToDouble(pair -> range == 0 ? 0 : Math.abs(values[pair[0]] - values[pair[1]]) / range)
                .toArray();
    }

    /**
     * The size of its weight in each principal component, times that component's share of the variance, for the
     * components that hold 95% of it.
     */
    static List<AttributeMerit> byPrincipalComponents(Dataset sample) {
        RealMatrix covariance = new Covariance(new AttributeScaler(sample).of(sample)).getCovarianceMatrix();
        SingularValueDecomposition components = new SingularValueDecomposition(covariance);
        double[] variances = components.getSingularValues();
        double total = covariance.getTrace();
        return ranked(
                sample,
                attribute -> IntStream.range(0, variances.length)
                        .takeWhile(i -> StatUtils.sum(variances, 0, i) < VARIANCE_KEPT * total)
                        .mapToDouble(i -> Math.abs(components.getV().getEntry(attribute, i)) * variances[i] / total)
                        .sum());
    }

    private static List<AttributeMerit> ranked(Dataset sample, IntToDoubleFunction merit) {
        return IntStream.range(0, sample.attributes().size())
                .mapToObj(i -> new AttributeMerit(sample.attributes().get(i), merit.applyAsDouble(i)))
                .sorted(Comparator.comparingDouble(AttributeMerit::merit).reversed())
                .toList();
    }
}
