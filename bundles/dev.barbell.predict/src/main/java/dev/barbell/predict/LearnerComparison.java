package dev.barbell.predict;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The learners of both stages, compared by cross-validation. The names of the components are those of the JSON.
 *
 * @param missCost how many false alarms a missed method is worth
 */
public record LearnerComparison(
        int missCost,
        List<Entry<MethodLearner, ClassificationScore>> methods,
        List<Entry<VariableLearner, RankScore>> variables,
        List<Point> learningCurve,
        List<AttributeMerit> informationGain,
        List<AttributeMerit> relief,
        List<AttributeMerit> principalComponents) {
    public static final int USUAL_MISS_COST = 10;

    /** {@code unseenProject} is by leaving one project out, and absent if there is only one. */
    public record Entry<L extends Learner, S>(
            L learner, S tenFold, @Nullable S unseenProject) {
        public Entry {
            Objects.requireNonNull(learner, "learner");
            Objects.requireNonNull(tenFold, "tenFold");
        }

        /** The sterner of the two. */
        public S score() {
            return unseenProject == null ? tenFold : unseenProject;
        }
    }

    /** The ten-fold scores of the default learners when they get only a share of the training rows. */
    public record Point(double share, ClassificationScore methods, RankScore variables) {}

    public LearnerComparison {
        methods = List.copyOf(methods);
        variables = List.copyOf(variables);
        learningCurve = List.copyOf(learningCurve);
        informationGain = List.copyOf(informationGain);
        relief = List.copyOf(relief);
        principalComponents = List.copyOf(principalComponents);
    }

    static LearnerComparison of(Dataset methods, Dataset variables, int missCost) {
        LearnerComparison compared = new LearnerComparison(
                missCost,
                compare(
                        MethodLearner.values(),
                        methods,
                        predicted -> ClassificationScore.of(methods, predicted, missCost)),
                compare(VariableLearner.values(), variables, predicted -> RankScore.of(variables, predicted)),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        List<Point> curve = Stream.of(0.1, 0.25, 0.5, 0.75, 1.0)
                .map(share -> new Point(
                        share,
                        ClassificationScore.of(
                                methods,
                                Folds.ten(methods)
                                        .predictions(compared.forMethods().learner(), share),
                                missCost),
                        RankScore.of(
                                variables,
                                Folds.ten(variables)
                                        .predictions(compared.forVariables().learner(), share))))
                .toList();
        return new LearnerComparison(
                missCost,
                compared.methods,
                compared.variables,
                curve,
                AttributeMerit.byInformationGain(methods),
                AttributeMerit.byRelief(variables),
                AttributeMerit.byPrincipalComponents(variables));
    }

    private static <L extends Learner, S> List<Entry<L, S>> compare(
            L[] learners, Dataset sample, Function<double[], S> score) {
        return Stream.of(learners)
                .map(learner -> new Entry<>(
                        learner,
                        score.apply(Folds.ten(sample).predictions(learner, 1)),
                        Folds.byProject(sample)
                                .map(folds -> score.apply(folds.predictions(learner, 1)))
                                .orElse(null)))
                .toList();
    }

    /** The default: the one of least cost, which is a baseline unless a learner beats both. */
    public Entry<MethodLearner, ClassificationScore> forMethods() {
        return best(methods, score -> -score.cost());
    }

    /** The default: the one that finds most of the top variables, which is the baseline unless a learner beats it. */
    public Entry<VariableLearner, RankScore> forVariables() {
        return best(variables, RankScore::meanFound);
    }

    private static <L extends Learner, S> Entry<L, S> best(List<Entry<L, S>> entries, ToDoubleFunction<S> worth) {
        return Collections.max(
                entries,
                Comparator.<Entry<L, S>>comparingDouble(entry -> worth.applyAsDouble(entry.score()))
                        .thenComparing(entry -> entry.learner().isBaseline()));
    }
}
