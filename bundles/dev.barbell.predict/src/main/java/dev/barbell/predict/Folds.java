package dev.barbell.predict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Divides a sample's rows, so that each is predicted by a learner that has not seen it. */
record Folds(Dataset sample, List<Integer> foldOfRow) {
    private static final int TEN = 10;

    static Folds ten(Dataset sample) {
        List<Integer> folds = IntStream.range(0, sample.rows().size())
                .mapToObj(row -> row % TEN)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(folds, new Random(TribuoTrainer.SEED));
        return new Folds(sample, folds);
    }

    /** Nothing if there is only one. */
    static Optional<Folds> byProject(Dataset sample) {
        List<String> projects = sample.projects();
        return projects.size() < 2
                ? Optional.empty()
                : Optional.of(new Folds(
                        sample,
                        sample.rows().stream()
                                .map(row -> projects.indexOf(row.project()))
                                .toList()));
    }

    /** For each row. The learner gets a seeded {@code share} of the other folds' rows. */
    double[] predictions(Learner learner, double share) {
        double[] predictions = new double[foldOfRow.size()];
        for (int fold : Set.copyOf(foldOfRow)) {
            List<Dataset.Row> others = new ArrayList<>(
                    sample.only(row -> foldOfRow.get(row) != fold).rows());
            Collections.shuffle(others, new Random(TribuoTrainer.SEED));
            Dataset training =
                    new Dataset(sample.attributes(), others.subList(0, (int) Math.ceil(share * others.size())));
            double[] predicted = learner.predict(training, sample.only(row -> foldOfRow.get(row) == fold));
            int[] rows = IntStream.range(0, predictions.length)
                    .filter(row -> foldOfRow.get(row) == fold)
                    .toArray();
            IntStream.range(0, rows.length).forEach(i -> predictions[rows[i]] = predicted[i]);
        }
        return predictions;
    }
}
