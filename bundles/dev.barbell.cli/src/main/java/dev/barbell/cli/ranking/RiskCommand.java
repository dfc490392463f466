package dev.barbell.cli.ranking;

import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.RiskAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.NetworkExport;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "risk", description = "Show the risk of each class and of the flows between classes, riskiest first.")
public final class RiskCommand extends ProjectCommand {
    /** CSV has the classes and the edges in one table. */
    private static final List<Column<RiskBearer>> OF_BOTH = RankingColumns.withFactors(
            List.of(
                    Column.field("kind", row -> row instanceof FlowEdge ? "edge" : "class"),
                    Column.field(
                            "name", row -> (row instanceof FlowEdge edge ? edge.getFrom() : (ClassNode) row).getName()),
                    Column.field(
                            "to",
                            row -> row instanceof FlowEdge edge ? edge.getTo().getName() : null),
                    Column.field("weight", row -> row instanceof FlowEdge edge ? edge.getWeight() : null),
                    Column.field("betweenness", row -> row instanceof ClassNode node ? node.getBetweenness() : null)),
            List.of());

    enum Output {
        TEXT,
        JSON,
        CSV,
        DOT,
        GRAPHML,
        XMI
    }

    private record Json(
            boolean betweennessEstimated,
            ResultTable<ClassNode> classes,
            ResultTable<FlowEdge> edges,
            List<String> notes) {}

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, csv, dot, graphml or xmi.")
    private Output format = Output.TEXT;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        Analysis model = format == Output.XMI ? analysis.wholeModel() : analysis.model();
        List<String> notes = analysis.notes();
        return switch (format) {
            case DOT -> Format.ofData(out -> NetworkExport.dot(model, out), notes);
            case GRAPHML -> Format.ofData(out -> NetworkExport.graphMl(model, out), notes);
            case XMI -> Format.ofData(out -> NetworkExport.xmi(model, out), notes);
            case TEXT, JSON, CSV -> tables(model, notes);
        };
    }

    private Printout tables(Analysis model, List<String> notes) {
        ResultTable<ClassNode> classes =
                new ResultTable<>(top.of(RiskAnalysis.riskiestFirst(model.getClasses())), RankingColumns.CLASSES);
        ResultTable<FlowEdge> edges =
                new ResultTable<>(top.of(RiskAnalysis.riskiestFirst(model.getEdges())), RankingColumns.EDGES);
        ResultTable<RiskBearer> both = new ResultTable<>(
                Stream.<RiskBearer>concat(classes.rows().stream(), edges.rows().stream())
                        .toList(),
                OF_BOTH);
        Printout text = terminal -> {
            terminal.table(classes);
            terminal.table(edges);
            terminal.line(NumberFormats.count(model.getClasses().size(), "class") + " and "
                    + NumberFormats.count(model.getEdges().size(), "edge")
                    + ". Risk = execution × fault-proneness × consequence.");
        };
        return Format.valueOf(format.name())
                .of(text, () -> new Json(model.isBetweennessEstimated(), classes, edges, notes), both::writeCsv, notes);
    }
}
