package dev.barbell.cli.ranking;

import dev.barbell.cli.command.FormatOption;
import dev.barbell.cli.command.OutputFile;
import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.evaluation.FaultMatrix;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.Column.Output;
import dev.barbell.core.report.LineChart;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.evaluation.Evaluation;
import dev.barbell.model.evaluation.Fault;
import dev.barbell.model.evaluation.Trial;
import dev.barbell.model.order.Orders;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "evaluate", description = "Score strategies by how soon they find known faults.")
public final class EvaluateCommand extends ProjectCommand {
    private static final List<Column<Evaluation>> COLUMNS = List.of(
            Column.text("Strategy", "", 24, (Evaluation each) -> each.strategy().toString())
                    .field("strategy"),
            figure("APFD", 3, each -> each.score().apfd()).field("apfd"),
            figure("APFDc", 3, each -> each.score().apfdc()).field("apfdc"),
            figure("By severity", 3, each -> each.score().weightedApfdc()).field("weightedApfdc"),
            figure("First at", 1, each -> each.score().testsToFirstFailure()).field("testsToFirstFailure"),
            Column.number("After", "", (Evaluation each) -> each.score().secondsToFirstFailure(), Figures::duration)
                    .field("secondsToFirstFailure"),
            figure("Efficiency", 1, each -> each.score().efficiency()).field("efficiency"),
            figure("Risk slope", 2, each -> each.score().riskSlope()).field("riskSlope"),
            figure("Variance", 4, Evaluation::variance).field("variance"),
            figure("F", 1, each -> each.anova() == null ? null : each.anova().f())
                    .field("f")
                    .notIn(Output.TERMINAL, Output.JSON),
            figure("p", 3, each -> each.anova() == null ? null : each.anova().p())
                    .field("p")
                    .notIn(Output.JSON),
            Column.field("anova", Evaluation::anova).notIn(Output.CSV),
            Column.field("residualRisk", Evaluation::residualRisk).notIn(Output.CSV));

    private record Json(int faults, ResultTable<Evaluation> strategies, List<String> notes) {}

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

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        List<Strategy> strategies = names.isEmpty()
                ? List.of(Strategy.values())
                : names.stream()
                        .map(String::strip)
                        .map(name -> Strategy.named(name).orElseGet(() -> Settings.strategyNamed(name)))
                        .distinct()
                        .toList();
        Path picture = chart == null ? null : OutputFile.prepare(chart);
        RecordingAnalysis analysis = session.analysis(host);
        List<String> notes = new ArrayList<>();
        List<List<Fault>> versions = new ArrayList<>();
        for (Path file : files) {
            List<Fault> read = FaultMatrix.read(file, analysis.lineup());
            read.stream()
                    .filter(fault -> fault.revealedBy().isEmpty())
                    .forEach(fault -> notes.add("No test reveals " + fault.name() + ", so it is not scored."));
            versions.add(
                    read.stream().filter(fault -> !fault.revealedBy().isEmpty()).toList());
        }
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
        int faults = versions.stream().mapToInt(List::size).sum();
        String summary = Figures.count(faults, "fault") + " in " + Figures.count(files.size(), "version")
                + ". The variance and the ANOVA against optimal are of APFDc, across the "
                + (files.size() > 1 ? "versions." : "faults.");
        ResultTable<Evaluation> table = new ResultTable<>(scores, COLUMNS);
        return output.format().of(table, List.of(summary), () -> new Json(faults, table, notes), notes);
    }

    private static List<LineChart.Curve> curves(List<Evaluation> scores, Function<Evaluation, List<Double>> values) {
        return scores.stream()
                .map(each -> new LineChart.Curve(each.strategy().toString(), values.apply(each)))
                .toList();
    }

    private static Column<Evaluation> figure(String title, int decimals, Function<Evaluation, @Nullable Number> value) {
        return Column.number(title, "", value, figure -> Figures.fixed(figure, decimals));
    }
}
