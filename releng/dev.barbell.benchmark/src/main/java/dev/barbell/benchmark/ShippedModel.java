package dev.barbell.benchmark;

import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.PredictorTraining;
import dev.barbell.core.store.ModelFile;
import dev.barbell.predict.Learner;
import dev.barbell.predict.LearnerComparison;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Trains the model that Barbell ships on the subjects' campaigns. */
final class ShippedModel {
    private ShippedModel() {}

    /** Writes it, and returns its study as tables. The keys are the subjects' names. */
    static String rebuild(Map<String, Path> projects, Path file) throws IOException, InterruptedException {
        PredictorTraining training = new PredictorTraining();
        for (Map.Entry<String, Path> project : projects.entrySet()) {
            Path root = project.getValue();
            try (ReliabilityOperations reliability = QuietHost.reliability(root)) {
                training.add(reliability.analyze(), project.getKey());
            }
        }
        Predictor model = training.train(LearnerComparison.USUAL_MISS_COST);
        Files.createDirectories(file.getParent());
        ModelFile.write(model, file);
        return Markdown.format(
                        "%,d methods and %,d variables%n%n",
                        model.methods().rows().size(), model.variables().rows().size())
                + table(
                        model.study().methods(),
                        "right, found, alarms right",
                        score -> percents(score.right(), score.found(), score.alarmsRight()))
                + table(
                        model.study().variables(),
                        "top 10, 20, 30%; rank difference",
                        score -> percents(score.top10(), score.top20(), score.top30())
                                + Markdown.format("; %.1f", score.rankDifference()));
    }

    private static String percents(double... shares) {
        return DoubleStream.of(shares)
                .mapToObj(share -> Math.round(100 * share) + "%")
                .collect(Collectors.joining(", "));
    }

    private static <L extends Learner, S> String table(
            List<LearnerComparison.Entry<L, S>> entries, String figures, Function<S, String> cell) {
        return Markdown.table(
                        entries,
                        entry -> "`" + entry.learner().label() + "`",
                        "Ten-fold: " + figures + " | Unseen project",
                        entry -> cell.apply(entry.tenFold()) + " | "
                                + (entry.unseenProject() == null ? "" : cell.apply(entry.unseenProject())))
                .replaceFirst("Subject", "Learner");
    }
}
