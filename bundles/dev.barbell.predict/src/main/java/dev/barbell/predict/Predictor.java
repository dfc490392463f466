package dev.barbell.predict;

import java.net.URL;
import java.util.Objects;

/**
 * A model: its training rows, and the study that chose its learners. They are fitted again at each use, which takes a
 * moment and gives the same each time. So a stored model is numbers and nothing that could run.
 */
public record Predictor(Dataset methods, Dataset variables, LearnerComparison study) {
    /** Fewer leave ten folds nothing to learn from. */
    public static final int FEWEST_ROWS = 20;

    public Predictor {
        if (methods.rows().isEmpty()
                || variables.rows().isEmpty()
                || study.methods().isEmpty()
                || study.variables().isEmpty()) {
            throw new IllegalArgumentException("A model needs rows and learners for both stages");
        }
    }

    public static Predictor train(Dataset methods, Dataset variables, int missCost) {
        return new Predictor(methods, variables, LearnerComparison.of(methods, variables, missCost));
    }

    /** The one that Barbell ships, as JSON in gzip. */
    public static URL shipped() {
        return Objects.requireNonNull(Predictor.class.getResource("model.json.gz"));
    }

    /** For each method, the probability that it is on the critical path. */
    public double[] probabilitiesOf(Dataset unseen) {
        return study.forMethods().learner().predict(methods, unseen);
    }

    public double[] relativeImportancesOf(Dataset unseen) {
        return study.forVariables().learner().predict(variables, unseen);
    }
}
