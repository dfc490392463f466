package dev.barbell.predict;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.tribuo.Trainer;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;
import org.tribuo.regression.ensemble.AveragingCombiner;
import org.tribuo.regression.rtree.CARTRegressionTrainer;
import org.tribuo.regression.rtree.impurity.MeanSquaredError;

/**
 * Stage two: a variable's relative importance. That is P(fault) times the importance, and P(fault) is known, so each
 * learner is given only the logarithm of the importance to learn.
 */
public enum VariableLearner implements Learner {
    LINEAR,
    /** Least median of squares. */
    ROBUST,
    NEAREST_NEIGHBOURS,
    TREE,
    /** Takes all variables to be equally important. */
    FAULT_PROBABILITY;

    /** Keeps the logarithm of an importance of 0 finite. */
    private static final double FLOOR = 0.01;

    private static final int DEPTH = 4;
    private static final int LEAST_TO_SPLIT = 30;
    private static final int NEIGHBOURS = 10;

    @Override
    public boolean isBaseline() {
        return this == FAULT_PROBABILITY;
    }

    static double[] targetsOf(Dataset sample) {
        return Arrays.stream(sample.labels())
                .map(importance -> Math.log(importance + FLOOR))
                .toArray();
    }

    @Override
    public double[] predict(Dataset training, Dataset unseen) {
        AttributeScaler scale = new AttributeScaler(training);
        double[][] known = scale.of(training);
        double[][] asked = scale.of(unseen);
        double[] targets = targetsOf(training);
        double[] logs = switch (this) {
            case LINEAR -> LinearFunction.leastSquares(known, targets).at(asked);
            case ROBUST -> LinearFunction.leastMedianOfSquares(known, targets).at(asked);
            case NEAREST_NEIGHBOURS ->
                by(TribuoTrainer.nearest(NEIGHBOURS, known.length, new AveragingCombiner()), known, targets, asked);
            case TREE ->
                by(
                        new CARTRegressionTrainer(
                                DEPTH, LEAST_TO_SPLIT, 0, 1, false, new MeanSquaredError(), TribuoTrainer.SEED),
                        known,
                        targets,
                        asked);
            case FAULT_PROBABILITY ->
                Arrays.stream(asked).mapToDouble(row -> StatUtils.mean(targets)).toArray();
        };
        // A plane goes on beyond what was ever measured.
        double least = Doubles.min(targets);
        double most = Doubles.max(targets);
        double[] importances = Arrays.stream(logs)
                .map(log -> Math.exp(Doubles.constrainToRange(log, least, most)))
                .toArray();
        return MathArrays.ebeMultiply(unseen.faultProbabilities(), importances);
    }

    private static double[] by(Trainer<Regressor> trainer, double[][] known, double[] targets, double[][] asked) {
        List<Regressor> labels = Arrays.stream(targets)
                .mapToObj(target -> new Regressor("importance", target))
                .toList();
        return TribuoTrainer.predict(trainer, new RegressionFactory(), known, labels, asked).stream()
                .mapToDouble(prediction -> prediction.getOutput().getValues()[0])
                .toArray();
    }
}
