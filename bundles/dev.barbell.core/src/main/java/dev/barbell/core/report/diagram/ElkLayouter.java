package dev.barbell.core.report.diagram;

import dev.barbell.core.report.diagram.DiagramLayout.Box;
import dev.barbell.core.report.diagram.DiagramLayout.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a diagram out with ELK's layered algorithm. It can take seconds, so it is not for a UI thread. */
public final class ElkLayouter {
    private static final int PADDING = 10;
    private static final int LARGE = 200;

    static {
        // In OSGi, ELK cannot find its algorithms by itself.
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    private final DiagramLayout.TextSize text;
    private final ElkNode graph = ElkGraphUtil.createGraph();
    private final Map<String, ElkNode> nodes = new HashMap<>();

    private ElkLayouter(DiagramLayout.TextSize text) {
        this.text = text;
    }

    public static DiagramLayout layOut(Diagram diagram, DiagramLayout.TextSize text) {
        return new ElkLayouter(text).run(diagram);
    }

    private DiagramLayout run(Diagram diagram) {
        graph.setProperty(LayeredOptions.DIRECTION, diagram.downward() ? Direction.DOWN : Direction.RIGHT);
        // In a dense network, right angles put many edges side by side, where they look like one.
        graph.setProperty(
                LayeredOptions.EDGE_ROUTING, diagram.downward() ? EdgeRouting.ORTHOGONAL : EdgeRouting.POLYLINE);
        graph.setProperty(
                LayeredOptions.CYCLE_BREAKING_STRATEGY,
                diagram.downward() ? CycleBreakingStrategy.DEPTH_FIRST : CycleBreakingStrategy.GREEDY);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, diagram.downward() ? 14.0 : 40.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 12.0);
        if (diagram.nodes().size() > LARGE) {
            graph.setProperty(LayeredOptions.THOROUGHNESS, 1);
        } else {
            graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
        }
        diagram.nodes().forEach(this::add);
        List<ElkEdge> edges = diagram.edges().stream().map(this::add).toList();
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        return new DiagramLayout(
                diagram,
                diagram.nodes().stream()
                        .map(node -> new DiagramLayout.PlacedNode(node, boxOf(nodeOf(node.id()))))
                        .toList(),
                IntStream.range(0, edges.size())
                        .mapToObj(i -> placed(diagram.edges().get(i), edges.get(i)))
                        .toList(),
                Math.max(1, graph.getWidth()),
                Math.max(1, graph.getHeight()));
    }

    private void add(Diagram.Node node) {
        ElkNode placed = ElkGraphUtil.createNode(graph);
        double growth = node.heat() * 2 * text.line();
        placed.setDimensions(
                text.widthOf(node.label()) + 2 * PADDING + growth, text.heightOf(node.label()) + PADDING + growth);
        nodes.put(node.id(), placed);
    }

    private ElkNode nodeOf(String id) {
        return Objects.requireNonNull(nodes.get(id), id);
    }

    private ElkEdge add(Diagram.Edge edge) {
        ElkEdge placed = ElkGraphUtil.createSimpleEdge(nodeOf(edge.from()), nodeOf(edge.to()));
        if (!edge.label().isEmpty()) {
            ElkGraphUtil.createLabel(edge.label(), placed)
                    .setDimensions(text.widthOf(edge.label()), text.heightOf(edge.label()));
        }
        return placed;
    }

    private static DiagramLayout.PlacedEdge placed(Diagram.Edge edge, ElkEdge placed) {
        List<Point> route = ElkUtil.createVectorChain(placed.getSections().get(0)).stream()
                .map(point -> new Point(point.x, point.y))
                .toList();
        Box label = placed.getLabels().isEmpty()
                ? new Box(route.get(0).x(), route.get(0).y(), 0, 0)
                : boxOf(placed.getLabels().get(0));
        List<Point> all = new ArrayList<>(route);
        all.addAll(List.of(
                new Point(label.x(), label.y()), new Point(label.x() + label.width(), label.y() + label.height())));
        return new DiagramLayout.PlacedEdge(edge, route, label, DiagramLayout.boundsOf(all));
    }

    private static Box boxOf(ElkShape shape) {
        return new Box(shape.getX(), shape.getY(), shape.getWidth(), shape.getHeight());
    }
}
