package dev.barbell.cli.ranking;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.OutputFile;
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
import dev.barbell.model.evaluation.KnownFault;
import dev.barbell.model.evaluation.StrategyEvaluation;
import dev.barbell.model.evaluation.StrategyScorer;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "evaluate", description = "Score strategies by how soon they find known faults.")
public final class EvaluateCommand extends FormattedCommand {
    private static final List<Column<StrategyEvaluation>> COLUMNS = List.of(
            Column.text(
                            "Strategy",
                            "",
                            24,
                            (StrategyEvaluation each) -> each.strategy().toString())
                    .field("strategy"),
            figure("APFD", 3, each -> each.score().apfd()).field("apfd"),
            figure("APFDc", 3, each -> each.score().apfdc()).field("apfdc"),
            figure("By severity", 3, each -> each.score().weightedApfdc()).field("weightedApfdc"),
            figure("First at", 1, each -> each.score().testsToFirstFailure()).field("testsToFirstFailure"),
            Column.number(
                            "After",
                            "",
                            (StrategyEvaluation each) -> each.score().secondsToFirstFailure(),
                            NumberFormats::duration)
                    .field("secondsToFirstFailure"),
            figure("Efficiency", 1, each -> each.score().efficiency()).field("efficiency"),
            figure("Risk slope", 2, each -> each.score().riskSlope()).field("riskSlope"),
            figure("Variance", 4, StrategyEvaluation::variance).field("variance"),
            figure("F", 1, each -> each.anova() == null ? null : each.anova().f())
                    .field("f")
                    .notIn(Output.TERMINAL, Output.JSON),
            figure("p", 3, each -> each.anova() == null ? null : each.anova().p())
                    .field("p")
                    .notIn(Output.JSON),
            Column.field("anova", StrategyEvaluation::anova).notIn(Output.CSV),
            Column.field("residualRisk", StrategyEvaluation::residualRisk).notIn(Output.CSV));

    private record Json(int faults, ResultTable<StrategyEvaluation> strategies, List<String> notes) {}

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
            description = "For the first of random's " + StrategyScorer.SHUFFLES + " shuffles (default: 0).")
    private long seed;

    @Option(
            names = "--chart",
            paramLabel = "SVG",
            description = "Draw the faults found and the risk left into this file.")
    private @Nullable Path chart;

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
        List<List<KnownFault>> versions = new ArrayList<>();
        for (Path file : files) {
            List<KnownFault> read = FaultMatrix.read(file, analysis.orderingInputs());
            read.stream()
                    .filter(fault -> fault.revealedBy().isEmpty())
                    .forEach(fault -> notes.add("No test reveals " + fault.name() + ", so it is not scored."));
            versions.add(
                    read.stream().filter(fault -> !fault.revealedBy().isEmpty()).toList());
        }
        host.progress().stage("Scoring", Progress.UNKNOWN);
        List<StrategyEvaluation> scores = new StrategyScorer(
                        new Prioritizer(analysis.orderingInputs(), analysis.impact()), versions)
                .of(strategies, seed);
        if (picture != null) {
            Files.writeString(
                    picture,
                    LineChart.svg(List.of(
                            new LineChart(
                                    "Faults found, by severity",
                                    "Share of the suite's time",
                                    curves(scores, StrategyEvaluation::found)),
                            new LineChart(
                                    "Risk left",
                                    "Share of the tests",
                                    curves(
                                            scores,
                                            each -> Stream.concat(Stream.of(1.0), each.residualRisk().stream())
                                                    .toList())))));
        }
        int faults = versions.stream().mapToInt(List::size).sum();
        String summary = NumberFormats.count(faults, "fault") + " in " + NumberFormats.count(files.size(), "version")
                + ". The variance and the ANOVA against optimal are of APFDc, across the "
                + (files.size() > 1 ? "versions." : "faults.");
        ResultTable<StrategyEvaluation> table = new ResultTable<>(scores, COLUMNS);
        return format().of(table, List.of(summary), () -> new Json(faults, table, notes), notes);
    }

    private static List<LineChart.Curve> curves(
            List<StrategyEvaluation> scores, Function<StrategyEvaluation, List<Double>> values) {
        return scores.stream()
                .map(each -> new LineChart.Curve(each.strategy().toString(), values.apply(each)))
                .toList();
    }

    private static Column<StrategyEvaluation> figure(
            String title, int decimals, Function<StrategyEvaluation, @Nullable Number> value) {
        return Column.number(title, "", value, figure -> NumberFormats.fixed(figure, decimals));
    }
}
