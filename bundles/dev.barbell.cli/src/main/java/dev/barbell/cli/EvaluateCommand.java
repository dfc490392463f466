package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.evaluation.FaultMatrix;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.LineChart;
import dev.barbell.model.evaluation.Evaluation;
import dev.barbell.model.evaluation.Fault;
import dev.barbell.model.evaluation.Score;
import dev.barbell.model.evaluation.Trial;
import dev.barbell.model.order.Orders;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "evaluate", description = "Score strategies by how soon they find known faults.")
final class EvaluateCommand extends ProjectCommand<List<Evaluation>> {
    private static final List<String> HEADER = List.of(
            "strategy",
            "apfd",
            "apfdc",
            "weightedApfdc",
            "testsToFirstFailure",
            "secondsToFirstFailure",
            "efficiency",
            "riskSlope",
            "variance",
            "f",
            "p");

    private record Json(int faults, List<Row> strategies, List<String> notes) {}

    private record Row(
            String strategy,
            double apfd,
            double apfdc,
            double weightedApfdc,
            double testsToFirstFailure,
            double secondsToFirstFailure,
            double efficiency,
            double riskSlope,
            @Nullable Double variance,
            Evaluation.@Nullable Anova anova,
            List<Double> residualRisk) {
        Row(Evaluation of, Score score) {
            this(
                    of.strategy().toString(),
                    score.apfd(),
                    score.apfdc(),
                    score.weightedApfdc(),
                    score.testsToFirstFailure(),
                    score.secondsToFirstFailure(),
                    score.efficiency(),
                    score.riskSlope(),
                    of.variance(),
                    of.anova(),
                    of.residualRisk());
        }
    }

    @Option(
            names = {"--faults", "--matrix"},
            required = true,
            paramLabel = "CSV",
            description = "Tests against faults. Give it once for each version.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--strategy",
            split = ",",
            paramLabel = "S",
            description = "Those to score, with commas between them (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For the first of random's " + Trial.SHUFFLES + " shuffles (default: 0).")
    private long seed;

    @Option(
            names = "--chart",
            paramLabel = "SVG",
            description = "Draw the faults found and the risk left into this file.")
    private @Nullable Path chart;

    @Mixin
    private final FormatOption output = new FormatOption();

    private final List<String> notes = new ArrayList<>();
    private int faults;

    @Override
    List<Evaluation> compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        List<Strategy> strategies = names.isEmpty()
                ? List.of(Strategy.values())
                : names.stream()
                        .map(String::strip)
                        .map(name -> Strategy.named(name).orElseGet(() -> Settings.strategyNamed(name)))
                        .distinct()
                        .toList();
        Path picture = chart == null ? null : OutputFile.prepare(chart);
        RecordingAnalysis analysis = session.analysis(host);
        List<List<Fault>> versions = new ArrayList<>();
        for (Path file : files) {
            List<Fault> read = FaultMatrix.read(file, analysis.lineup());
            read.stream()
                    .filter(fault -> fault.revealedBy().isEmpty())
                    .forEach(fault -> notes.add("No test reveals " + fault.name() + ", so it is not scored."));
            versions.add(
                    read.stream().filter(fault -> !fault.revealedBy().isEmpty()).toList());
        }
        faults = versions.stream().mapToInt(List::size).sum();
        host.progress().stage("Scoring", Progress.UNKNOWN);
        List<Evaluation> scores =
                new Trial(new Orders(analysis.lineup(), analysis.impact()), versions).of(strategies, seed);
        if (picture != null) {
            Files.writeString(
                    picture,
                    LineChart.svg(List.of(
                            new LineChart(
                                    "Faults found, by severity",
                                    "Share of the suite's time",
                                    curves(scores, Evaluation::found)),
                            new LineChart(
                                    "Risk left",
                                    "Share of the tests",
                                    curves(
                                            scores,
                                            each -> Stream.concat(Stream.of(1.0), each.residualRisk().stream())
                                                    .toList())))));
        }
        return scores;
    }

    private static List<LineChart.Curve> curves(List<Evaluation> scores, Function<Evaluation, List<Double>> values) {
        return scores.stream()
                .map(each -> new LineChart.Curve(each.strategy().toString(), values.apply(each)))
                .toList();
    }

    @Override
    int print(List<Evaluation> scores, Terminal terminal) throws IOException {
        List<Row> rows =
                scores.stream().map(each -> new Row(each, each.score())).toList();
        switch (output.format()) {
            case TEXT -> {
                table(rows).printTo(terminal);
                terminal.line("");
                terminal.line(Figures.count(faults, "fault") + " in " + Figures.count(files.size(), "version")
                        + ". The variance and the ANOVA against optimal are of APFDc, across the "
                        + (files.size() > 1 ? "versions." : "faults."));
                terminal.notes(notes);
            }
            case JSON -> terminal.json(new Json(faults, rows, notes));
            case CSV ->
                terminal.csv(HEADER, rows.stream().map(EvaluateCommand::cells).toList(), notes);
        }
        return Main.DONE;
    }

    private static List<Object> cells(Row row) {
        Evaluation.Anova anova = row.anova();
        return List.of(
                row.strategy(),
                row.apfd(),
                row.apfdc(),
                row.weightedApfdc(),
                row.testsToFirstFailure(),
                row.secondsToFirstFailure(),
                row.efficiency(),
                row.riskSlope(),
                Objects.requireNonNullElse(row.variance(), ""),
                anova == null ? "" : anova.f(),
                anova == null ? "" : anova.p());
    }

    private static Table table(List<Row> rows) {
        Table table = new Table()
                .right("APFD")
                .right("APFDc")
                .right("By severity")
                .right("First at")
                .right("After")
                .right("Efficiency")
                .right("Risk slope")
                .right("Variance")
                .right("p")
                .left("Strategy");
        for (Row row : rows) {
            Evaluation.Anova anova = row.anova();
            table.add(
                    fixed(row.apfd(), 3),
                    fixed(row.apfdc(), 3),
                    fixed(row.weightedApfdc(), 3),
                    fixed(row.testsToFirstFailure(), 1).replace(".0", ""),
                    Figures.duration(row.secondsToFirstFailure()),
                    fixed(row.efficiency(), 1),
                    fixed(row.riskSlope(), 2),
                    fixed(row.variance(), 4),
                    fixed(anova == null ? null : anova.p(), 3),
                    row.strategy());
        }
        return table;
    }

    private static String fixed(@Nullable Double value, int decimals) {
        return value == null ? "-" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
}
