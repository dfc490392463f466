package dev.barbell.predict;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.util.MathArrays;

/** A linear function of a row's values. The last weight is the constant. */
record LinearFunction(RealVector weights) {
    /** Some attributes say nearly the same, which without this would leave the weights undecided. */
    private static final double RIDGE = 0.01;

    private static final int SUBSETS = 200;

    /** Rousseeuw's: the limit for outliers in robust deviations, and the factor from median to deviation. */
    private static final double CUT_OFF = 2.5 * 1.4826;

    static LinearFunction leastSquares(double[][] rows, double[] targets) {
        RealMatrix x = withConstant(rows);
        RealMatrix normal = x.transpose().multiply(x);
        IntStream.range(0, rows[0].length).forEach(i -> normal.addToEntry(i, i, RIDGE));
        return new LinearFunction(
                new LUDecomposition(normal).getSolver().solve(x.preMultiply(MatrixUtils.createRealVector(targets))));
    }

    /** Takes the best of the planes through seeded subsets, and fits again to the rows that are near that. */
    static LinearFunction leastMedianOfSquares(double[][] rows, double[] targets) {
        RandomGenerator random = new Well19937c(TribuoTrainer.SEED);
        int[] order = MathArrays.natural(rows.length);
        double[] best = leastSquares(rows, targets).misses(rows, targets);
        for (int i = 0; i < SUBSETS; i++) {
            MathArrays.shuffle(order, random);
            double[] misses = through(
                            Arrays.copyOf(order, Math.min(rows.length, 2 * (rows[0].length + 1))), rows, targets)
                    .misses(rows, targets);
            best = median(misses) < median(best) ? misses : best;
        }
        double[] misses = best;
        double limit = CUT_OFF * median(misses);
        return through(
                IntStream.range(0, rows.length)
                        .filter(row -> misses[row] <= limit)
                        .toArray(),
                rows,
                targets);
    }

    private static double median(double[] values) {
        return new Median().evaluate(values);
    }

    private static LinearFunction through(int[] chosen, double[][] rows, double[] targets) {
        return leastSquares(
                Arrays.stream(chosen).mapToObj(row -> rows[row]).toArray(double[][]::new),
                Arrays.stream(chosen).mapToDouble(row -> targets[row]).toArray());
    }

    private double[] misses(double[][] rows, double[] targets) {
        return Arrays.stream(MathArrays.ebeSubtract(at(rows), targets))
                .map(Math::abs)
                .toArray();
    }

    double[] at(double[][] rows) {
        return rows.length == 0
                ? new double[0]
                : withConstant(rows).operate(weights).toArray();
    }

    private static RealMatrix withConstant(double[][] rows) {
        return MatrixUtils.createRealMatrix(Arrays.stream(rows)
                .map(row -> Doubles.concat(row, new double[] {1}))
                .toArray(double[][]::new));
    }
}
