package dev.barbell.predict;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.classification.mnb.MultinomialNaiveBayesTrainer;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.LogMulticlass;
import org.tribuo.math.optimisers.AdaGrad;

/** Stage one: the probability that a method is on the critical path. */
public enum MethodLearner implements Learner {
    DECISION_TREE,
    NAIVE_BAYES,
    NEAREST_NEIGHBOURS,
    /** One unit with a logistic output, which unlike a step gives a probability to weigh the costs with. */
    PERCEPTRON,
    ALWAYS_NO,
    ALWAYS_YES;

    private static final Label ON = new Label("on");
    private static final Label OFF = new Label("off");
    private static final int DEPTH = 5;
    private static final int LEAST_TO_SPLIT = 40;
    private static final int NEIGHBOURS = 15;
    private static final int EPOCHS = 10;

    @Override
    public boolean isBaseline() {
        return this == ALWAYS_NO || this == ALWAYS_YES;
    }

    @Override
    public double[] predict(Dataset training, Dataset unseen) {
        AttributeScaler scale = new AttributeScaler(training);
        return switch (this) {
            case ALWAYS_NO -> same(0, unseen);
            case ALWAYS_YES -> same(1, unseen);
            case DECISION_TREE ->
                by(
                        new CARTClassificationTrainer(
                                DEPTH, LEAST_TO_SPLIT, 0, 1, false, new GiniIndex(), TribuoTrainer.SEED),
                        scale::of,
                        training,
                        unseen);
            case NAIVE_BAYES -> by(new MultinomialNaiveBayesTrainer(), binsOf(training), training, unseen);
            case NEAREST_NEIGHBOURS ->
                by(
                        TribuoTrainer.nearest(NEIGHBOURS, training.rows().size(), new VotingCombiner()),
                        scale::of,
                        training,
                        unseen);
            case PERCEPTRON ->
                by(
                        new LinearSGDTrainer(new LogMulticlass(), new AdaGrad(0.1), EPOCHS, TribuoTrainer.SEED),
                        scale::of,
                        training,
                        unseen);
        };
    }

    private static double[] same(double probability, Dataset unseen) {
        return unseen.rows().stream().mapToDouble(row -> probability).toArray();
    }

    private static double[] by(
            Trainer<Label> trainer, Function<Dataset, double[][]> features, Dataset training, Dataset unseen) {
        if (Arrays.stream(training.labels()).distinct().count() == 1) {
            return same(training.labels()[0], unseen);
        }
        List<Label> labels =
                training.rows().stream().map(row -> row.label() > 0 ? ON : OFF).toList();
        return TribuoTrainer.predict(
                        trainer, new LabelFactory(), features.apply(training), labels, features.apply(unseen))
                .stream()
                .map(prediction -> prediction.getOutputScores().get(ON.getLabel()))
                .mapToDouble(on -> on == null ? 0 : on.getScore())
                .toArray();
    }

    /** A feature for each bin of each attribute. */
    private static Function<Dataset, double[][]> binsOf(Dataset training) {
        List<Bins> bins = IntStream.range(0, training.attributes().size())
                .mapToObj(attribute -> new Bins(training.column(attribute)))
                .toList();
        return sample -> sample.rows().stream()
                .map(row -> {
                    double[] features = new double[bins.size() * Bins.MOST];
                    IntStream.range(0, bins.size())
                            .forEach(i -> features[
                                    i * Bins.MOST + bins.get(i).of(row.values().get(i))] = 1);
                    return features;
                })
                .toArray(double[][]::new);
    }
}
