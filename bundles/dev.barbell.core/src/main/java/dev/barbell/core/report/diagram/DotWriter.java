package dev.barbell.core.report.diagram;

import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;

/** Writes a diagram for Graphviz, which lays it out itself. */
public final class DotWriter {
    private DotWriter() {}

    public static void write(Diagram diagram, Writer out) {
        Map<String, Diagram.Node> nodes =
                diagram.nodes().stream().collect(Collectors.toMap(Diagram.Node::id, node -> node));
        Graph<Diagram.Node, Diagram.Edge> graph = new DirectedPseudograph<>(null, null, false);
        Graphs.addAllVertices(graph, diagram.nodes());
        diagram.edges().forEach(edge -> graph.addEdge(nodes.get(edge.from()), nodes.get(edge.to()), edge));
        DOTExporter<Diagram.Node, Diagram.Edge> exporter = new DOTExporter<>();
        exporter.setVertexAttributeProvider(node ->
                new TreeMap<>(Map.of("label", text(node.label()), "shape", text(node.round() ? "oval" : "box"))));
        exporter.setEdgeAttributeProvider(edge -> {
            DiagramStyle.Stroke stroke = DiagramStyle.PLAIN.stroke(edge);
            return new TreeMap<>(Map.of(
                    "label", text(edge.label()),
                    "style", text(stroke.dotted() ? "dotted" : "solid"),
                    "color", text(String.format("#%06X", stroke.colour())),
                    "penwidth", DefaultAttribute.createAttribute(stroke.width())));
        });
        exporter.exportGraph(graph, out);
    }

    /** JGraphT escapes quotes, but not backslashes or line breaks. */
    private static Attribute text(String text) {
        return DefaultAttribute.createAttribute(text.replace("\\", "\\\\").replace("\n", "\\n"));
    }
}
