package dev.barbell.predict;

import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Output;
import org.tribuo.OutputFactory;
import org.tribuo.Prediction;
import org.tribuo.Trainer;
import org.tribuo.common.nearest.KNNModel;
import org.tribuo.common.nearest.KNNTrainer;
import org.tribuo.ensemble.EnsembleCombiner;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.distance.L2Distance;
import org.tribuo.math.neighbour.NeighboursQueryFactoryType;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** Trains one of Tribuo's learners on rows of numbers. */
final class TribuoTrainer {
    static final long SEED = 1;

    /** Tribuo tells of each epoch. A logger's level lasts only while something holds the logger. */
    private static final Logger LOG = Logger.getLogger("org.tribuo");

    private TribuoTrainer() {}

    static <T extends Output<T>> List<Prediction<T>> predict(
            Trainer<T> trainer, OutputFactory<T> outputs, double[][] training, List<T> labels, double[][] unseen) {
        LOG.setLevel(Level.WARNING);
        // Tribuo sorts each row by these names.
        String[] names = IntStream.range(0, training[0].length)
                .mapToObj(i -> Integer.toString(1000 + i))
                .toArray(String[]::new);
        MutableDataset<T> rows = new MutableDataset<>(new SimpleDataSourceProvenance("", outputs), outputs);
        IntStream.range(0, training.length)
                .forEach(row -> rows.add(new ArrayExample<>(labels.get(row), names, training[row])));
        Model<T> model = trainer.train(rows);
        return Arrays.stream(unseen)
                .map(row -> model.predict(new ArrayExample<>(outputs.getUnknownOutput(), names, row)))
                .toList();
    }

    static <T extends Output<T>> Trainer<T> nearest(int neighbours, int rows, EnsembleCombiner<T> combiner) {
        return new KNNTrainer<>(
                Math.min(neighbours, rows),
                new L2Distance(),
                1,
                combiner,
                KNNModel.Backend.THREADPOOL,
                NeighboursQueryFactoryType.BRUTE_FORCE);
    }
}
