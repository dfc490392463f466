package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.model.text.Figures;
import dev.barbell.predict.Learner;
import dev.barbell.predict.Merit;
import dev.barbell.predict.Predictor;
import dev.barbell.predict.Study;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints how a model's learners compare. */
record StudyListing(Predictor model) {
    private static final int ATTRIBUTES = 8;

    void printTo(Terminal terminal) {
        Study study = model.study();
        terminal.line("Stage one, on " + Figures.count(model.methods().rows().size(), "method") + ". A miss costs "
                + Figures.count(study.missCost(), "false alarm") + ".");
        print(
                terminal,
                new Table()
                        .left("Validation")
                        .right("Right")
                        .right("Found")
                        .right("Alarms right")
                        .right("Cost"),
                study.methods(),
                study.forMethods(),
                score -> List.of(
                        percent(score.right()),
                        percent(score.found()),
                        percent(score.alarmsRight()),
                        Figures.plain(score.cost())));
        terminal.line("Stage two, on " + Figures.count(model.variables().rows().size(), "variable")
                + ": the share of the true top that is found.");
        print(
                terminal,
                new Table()
                        .left("Validation")
                        .right("Top 10%")
                        .right("Top 20%")
                        .right("Top 30%")
                        .right("Rank difference"),
                study.variables(),
                study.forVariables(),
                score -> List.of(
                        percent(score.top10()),
                        percent(score.top20()),
                        percent(score.top30()),
                        Figures.plain(score.rankDifference())));
        Table curve = new Table()
                .right("Training rows")
                .right("Methods: cost")
                .right("Variables: top 10%")
                .left("Rank difference");
        study.learningCurve()
                .forEach(point -> curve.add(
                        percent(point.share()),
                        Figures.plain(point.methods().cost()),
                        percent(point.variables().top10()),
                        Figures.plain(point.variables().rankDifference())));
        curve.printTo(terminal);
        terminal.line("");
        Table merits = new Table()
                .left("Methods: information gain")
                .left("Variables: Relief")
                .left("Variables: principal components");
        List<List<Merit>> rankings = List.of(study.informationGain(), study.relief(), study.principalComponents());
        IntStream.range(0, ATTRIBUTES)
                .takeWhile(place -> rankings.stream().allMatch(ranking -> place < ranking.size()))
                .forEach(place -> merits.add(rankings.stream()
                        .map(ranking -> ranking.get(place))
                        .map(merit -> String.format(Locale.ROOT, "%.3f %s", merit.merit(), merit.attribute()))
                        .toArray(String[]::new)));
        merits.printTo(terminal);
        terminal.line("");
    }

    private static <L extends Learner, S> void print(
            Terminal terminal,
            Table table,
            List<Study.Entry<L, S>> entries,
            Study.Entry<L, S> chosen,
            Function<S, List<String>> cells) {
        table.left("Learner");
        for (boolean tenFold : List.of(true, false)) {
            for (Study.Entry<L, S> entry : entries) {
                S score = tenFold ? entry.tenFold() : entry.unseenProject();
                String name = entry.learner().label()
                        + (entry.learner().isBaseline() ? " (baseline)" : "")
                        + (entry.equals(chosen) ? " (default)" : "");
                if (score != null) {
                    table.add(Stream.of(
                                    List.of(tenFold ? "ten-fold" : "unseen project"), cells.apply(score), List.of(name))
                            .flatMap(List::stream)
                            .toArray(String[]::new));
                }
            }
        }
        table.printTo(terminal);
        terminal.line("");
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
