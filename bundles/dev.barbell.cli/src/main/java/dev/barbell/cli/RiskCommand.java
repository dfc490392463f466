package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.RiskAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.NetworkExport;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "risk", description = "Show the risk of each class and of the flows between classes, riskiest first.")
final class RiskCommand extends ProjectCommand<RecordingAnalysis> {
    enum Format {
        TEXT,
        JSON,
        CSV,
        DOT,
        GRAPHML,
        XMI
    }

    private record Json(boolean betweennessEstimated, List<Node> classes, List<Edge> edges, List<String> notes) {}

    private record Node(
            String name, double betweenness, double execution, double faultProneness, double consequence, double risk) {
        Node(ClassNode node) {
            this(
                    node.getName(),
                    node.getBetweenness(),
                    node.getExecution(),
                    node.getFaultProneness(),
                    node.getConsequence(),
                    node.getRisk());
        }
    }

    private record Edge(
            String from,
            String to,
            long weight,
            double execution,
            double faultProneness,
            double consequence,
            double risk) {
        Edge(FlowEdge edge) {
            this(
                    edge.getFrom().getName(),
                    edge.getTo().getName(),
                    edge.getWeight(),
                    edge.getExecution(),
                    edge.getFaultProneness(),
                    edge.getConsequence(),
                    edge.getRisk());
        }
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, csv, dot, graphml or xmi.")
    private Format format = Format.TEXT;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    RecordingAnalysis compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        return session.analysis(host);
    }

    @Override
    int print(RecordingAnalysis ranking, Terminal terminal) throws IOException {
        Analysis analysis = ranking.model();
        List<ClassNode> classes = riskiest(analysis.getClasses());
        List<FlowEdge> edges = riskiest(analysis.getEdges());
        switch (format) {
            case TEXT -> printText(ranking, classes, edges, terminal);
            case JSON ->
                terminal.json(new Json(
                        analysis.isBetweennessEstimated(),
                        classes.stream().map(Node::new).toList(),
                        edges.stream().map(Edge::new).toList(),
                        ranking.notes()));
            case CSV -> printCsv(classes, edges, ranking.notes(), terminal);
            case DOT -> NetworkExport.dot(analysis, terminal.out());
            case GRAPHML -> NetworkExport.graphMl(analysis, terminal.out());
            case XMI -> NetworkExport.xmi(analysis, terminal.out());
        }
        if (List.of(Format.DOT, Format.GRAPHML, Format.XMI).contains(format)) {
            ranking.notes().forEach(terminal::message);
        }
        return Main.DONE;
    }

    private <T extends RiskBearer> List<T> riskiest(List<T> all) {
        return top.of(RiskAnalysis.riskiestFirst(all));
    }

    private static void printText(
            RecordingAnalysis ranking, List<ClassNode> classes, List<FlowEdge> edges, Terminal terminal)
            throws IOException {
        Table nodes = factorColumns().right("Betweenness").left("Class");
        classes.forEach(node -> nodes.add(
                cells(node, String.format(Locale.ROOT, "%.1f", node.getBetweenness()), terminal.name(node.getName()))));
        nodes.printTo(terminal);
        terminal.line("");
        Table flows = factorColumns().right("Weight").left("Edge");
        edges.forEach(edge -> flows.add(cells(
                edge,
                Long.toString(edge.getWeight()),
                terminal.name(edge.getFrom().getName()) + " → "
                        + terminal.name(edge.getTo().getName()))));
        flows.printTo(terminal);
        terminal.line("");
        terminal.line(Figures.count(ranking.model().getClasses().size(), "class") + " and "
                + Figures.count(ranking.model().getEdges().size(), "edge")
                + ". Risk = execution × fault-proneness × consequence.");
        terminal.notes(ranking.notes());
    }

    private static Table factorColumns() {
        return new Table()
                .right("Risk")
                .right("Execution")
                .right("Fault-proneness")
                .right("Consequence");
    }

    private static List<Double> factors(RiskBearer bearer) {
        return List.of(bearer.getRisk(), bearer.getExecution(), bearer.getFaultProneness(), bearer.getConsequence());
    }

    private static String[] cells(RiskBearer bearer, String... further) {
        return Stream.concat(factors(bearer).stream().map(Figures::risk), Stream.of(further))
                .toArray(String[]::new);
    }

    private static void printCsv(List<ClassNode> classes, List<FlowEdge> edges, List<String> notes, Terminal terminal)
            throws IOException {
        List<List<Object>> rows = new ArrayList<>();
        classes.forEach(node -> rows.add(row(node, "class", node.getName(), "", "", node.getBetweenness())));
        edges.forEach(edge -> rows.add(
                row(edge, "edge", edge.getFrom().getName(), edge.getTo().getName(), edge.getWeight(), "")));
        terminal.csv(
                List.of(
                        "kind",
                        "name",
                        "to",
                        "weight",
                        "betweenness",
                        "risk",
                        "execution",
                        "faultProneness",
                        "consequence"),
                rows,
                notes);
    }

    private static List<Object> row(RiskBearer bearer, Object... first) {
        return Stream.concat(Stream.of(first), factors(bearer).stream()).toList();
    }
}
