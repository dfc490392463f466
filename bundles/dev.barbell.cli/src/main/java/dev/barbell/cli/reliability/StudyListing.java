package dev.barbell.cli.reliability;

import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.predict.AttributeMerit;
import dev.barbell.predict.Learner;
import dev.barbell.predict.LearnerComparison;
import dev.barbell.predict.Predictor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Prints how a model's learners compare. */
record StudyListing(Predictor model) implements Printout {
    private static final int ATTRIBUTES = 8;

    private record Row<S>(String validation, S score, String learner) {}

    @Override
    public void printTo(Terminal terminal) {
        LearnerComparison study = model.study();
        terminal.line(
                "Stage one, on " + NumberFormats.count(model.methods().rows().size(), "method") + ". A miss costs "
                        + NumberFormats.count(study.missCost(), "false alarm") + ".");
        terminal.table(scores(study.methods(), study.forMethods())
                .and(List.of(
                        percent("Right", row -> row.score().right()),
                        percent("Found", row -> row.score().found()),
                        percent("Alarms right", row -> row.score().alarmsRight()),
                        plain("Cost", row -> row.score().cost()))));
        terminal.line(
                "Stage two, on " + NumberFormats.count(model.variables().rows().size(), "variable")
                        + ": the share of the true top that is found.");
        terminal.table(scores(study.variables(), study.forVariables())
                .and(List.of(
                        percent("Top 10%", row -> row.score().top10()),
                        percent("Top 20%", row -> row.score().top20()),
                        percent("Top 30%", row -> row.score().top30()),
                        plain("Rank difference", row -> row.score().rankDifference()))));
        terminal.table(new ResultTable<>(
                study.learningCurve(),
                List.of(
                        percent("Training rows", LearnerComparison.Point::share),
                        plain("Methods: cost", point -> point.methods().cost()),
                        percent("Variables: top 10%", point -> point.variables().top10()),
                        plain(
                                        "Rank difference",
                                        (LearnerComparison.Point point) ->
                                                point.variables().rankDifference())
                                .wide(30))));
        int places = IntStream.of(
                        ATTRIBUTES,
                        study.informationGain().size(),
                        study.relief().size())
                .min()
                .orElseThrow();
        terminal.table(new ResultTable<>(
                IntStream.range(0, places).boxed().toList(),
                List.of(
                        merits("Methods: information gain", study.informationGain()),
                        merits("Variables: Relief", study.relief()),
                        merits("Variables: principal components", study.principalComponents()))));
    }

    private static <L extends Learner, S> ResultTable<Row<S>> scores(
            List<LearnerComparison.Entry<L, S>> entries, LearnerComparison.Entry<L, S> chosen) {
        List<Row<S>> rows = new ArrayList<>();
        for (boolean tenFold : List.of(true, false)) {
            for (LearnerComparison.Entry<L, S> entry : entries) {
                S score = tenFold ? entry.tenFold() : entry.unseenProject();
                if (score != null) {
                    rows.add(new Row<>(
                            tenFold ? "ten-fold" : "unseen project",
                            score,
                            entry.learner().label()
                                    + (entry.learner().isBaseline() ? " (baseline)" : "")
                                    + (entry.equals(chosen) ? " (default)" : "")));
                }
            }
        }
        return new ResultTable<>(
                rows,
                List.of(
                        Column.text("Validation", "", 14, Row::validation),
                        Column.text("Learner", "", 40, Row::learner)));
    }

    private static Column<Integer> merits(String title, List<AttributeMerit> merits) {
        return Column.text(
                title,
                "",
                40,
                place -> place < merits.size()
                        ? NumberFormats.fixed(merits.get(place).merit(), 3) + " "
                                + merits.get(place).attribute()
                        : "");
    }

    private static <T> Column<T> percent(String title, Function<T, @Nullable Number> share) {
        return Column.number(title, "", share, value -> Math.round(100 * value) + "%");
    }

    private static <T> Column<T> plain(String title, Function<T, @Nullable Number> value) {
        return Column.number(title, "", value, NumberFormats::plain);
    }
}
