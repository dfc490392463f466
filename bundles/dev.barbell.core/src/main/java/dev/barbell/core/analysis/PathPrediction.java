package dev.barbell.core.analysis;

import dev.barbell.core.host.InputException;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.MethodPriorities;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.predict.ClassificationScore;
import dev.barbell.predict.Dataset;
import dev.barbell.predict.LearnerComparison;
import dev.barbell.predict.Predictor;
import dev.barbell.predict.RankScore;
import dev.barbell.predict.VariableLearner;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a model predicts of one critical path. */
public final class PathPrediction {
    private static final List<Integer> TIERS = List.of(10, 20, 30);

    /** {@code top} is 10, 20 or 30 for a variable among the first so many percent, and absent for the rest. */
    public record OfVariable(
            PathVariable variable,
            double relativeImportance,
            int rank,
            @Nullable Integer top) {}

    /** {@code onPath} is what the slice says. */
    public record OfMethod(MethodPriority method, double probability, boolean alarm, boolean onPath) {}

    private final Predictor model;
    private final DatasetBuilder samples;
    private final List<OfVariable> variables;

    public PathPrediction(Predictor model, MethodPriorities priorities, CriticalPath path) {
        this.model = model;
        samples = new DatasetBuilder(priorities, path, "", 0);
        double[] predicted = model.relativeImportancesOf(
                fitting(samples.ofVariables(path.variables(), variable -> 0), model.variables()));
        List<Integer> order = IntStream.range(0, predicted.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -predicted[i]))
                .toList();
        variables = IntStream.range(0, order.size())
                .mapToObj(place -> new OfVariable(
                        path.variables().get(order.get(place)),
                        predicted[order.get(place)],
                        place + 1,
                        tierOf(place + 1, order.size())))
                .toList();
    }

    public static @Nullable Integer tierOf(int rank, int variables) {
        return TIERS.stream()
                .filter(percent -> rank <= RankScore.top(percent, variables))
                .findFirst()
                .orElse(null);
    }

    private static Dataset fitting(Dataset sample, Dataset training) {
        if (!sample.attributes().equals(training.attributes())) {
            throw new InputException("The model has other attributes than this Barbell. Train it again.");
        }
        return sample;
    }

    public Predictor model() {
        return model;
    }

    /** The most important first. */
    public List<OfVariable> variables() {
        return variables;
    }

    /** Those that ran, the likeliest to be on the path first. */
    public List<OfMethod> methods() {
        Dataset sample = fitting(samples.ofMethods(), model.methods());
        double[] probabilities = model.probabilitiesOf(sample);
        List<MethodPriority> ran = samples.methodsThatRan();
        return IntStream.range(0, ran.size())
                .mapToObj(i -> new OfMethod(
                        ran.get(i),
                        probabilities[i],
                        ClassificationScore.isAlarm(
                                probabilities[i], model.study().missCost()),
                        sample.rows().get(i).label() > 0))
                .sorted(Comparator.comparingDouble(OfMethod::probability).reversed())
                .toList();
    }

    /** Says who predicts, and how well beside the baseline. */
    public String sentence() {
        LearnerComparison.Entry<VariableLearner, RankScore> chosen =
                model.study().forVariables();
        String where = chosen.unseenProject() == null ? "In ten folds" : "On projects that it had not seen";
        String trained = NumberFormats.count(model.variables().rows().size(), "variable") + " of "
                + NumberFormats.count(model.variables().projects().size(), "project");
        if (chosen.learner().isBaseline()) {
            return "Predicted by P(fault) alone, as no learner beat that on " + trained + ". There it found "
                    + NumberFormats.percent(chosen.score().top10()) + " of the top tenth.";
        }
        return "Predicted by " + chosen.learner().label() + " regression, trained on " + trained + ". " + where
                + " it found " + NumberFormats.percent(chosen.score().top10())
                + " of the top tenth"
                + model.study().variables().stream()
                        .filter(entry -> entry.learner().isBaseline())
                        .map(baseline -> ", and P(fault) alone "
                                + NumberFormats.percent(baseline.score().top10()))
                        .collect(Collectors.joining())
                + ".";
    }
}
