package dev.barbell.core.report.diagram;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A graph in which calls that always follow each other are one box. That has the id of the first. */
final class StraightRuns {
    private static final int MOST_LINES = 4;

    private final Map<String, Node> nodes;
    private final Map<String, Edge> edges;
    private final Map<String, String> firstOfRun = new HashMap<>();
    private final ListMultimap<String, String> runs = LinkedListMultimap.create();

    StraightRuns(Map<String, Node> nodes, List<Edge> edges) {
        this.nodes = nodes;
        this.edges = Maps.uniqueIndex(edges, Edge::id);
        ListMultimap<String, Edge> leaving = Multimaps.index(edges, Edge::from);
        ListMultimap<String, Edge> arriving = Multimaps.index(edges, Edge::to);
        Map<String, String> next = new HashMap<>();
        for (Edge edge : edges) {
            if (leaving.get(edge.from()).size() == 1
                    && arriving.get(edge.to()).size() == 1
                    && isClosedCall(edge.from())
                    && isClosedCall(edge.to())) {
                next.put(edge.from(), edge.to());
            }
        }
        for (String first : Sets.difference(nodes.keySet(), Set.copyOf(next.values()))) {
            for (String id = first; id != null; id = next.get(id)) {
                firstOfRun.put(id, first);
                runs.put(first, id);
            }
        }
    }

    private boolean isClosedCall(String id) {
        return !nodeOf(id).round() && !nodeOf(id).label().startsWith(PathNodes.sign(true));
    }

    private Node nodeOf(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    List<String> partsOf(String id) {
        return runs.get(id);
    }

    List<Node> nodes() {
        return runs.keySet().stream()
                .map(first -> boxOf(Lists.transform(runs.get(first), this::nodeOf)))
                .toList();
    }

    private static Node boxOf(List<Node> run) {
        Node first = run.get(0);
        int shown = run.size() > MOST_LINES ? MOST_LINES - 1 : run.size();
        String label = run.stream().limit(shown).map(Node::label).collect(Collectors.joining("\n"))
                + (shown < run.size() ? "\nand " + (run.size() - shown) + " more calls" : "");
        String tooltip = run.size() == 1
                ? first.tooltip()
                : run.stream().map(node -> node.tooltip().replace("\n", ". ")).collect(Collectors.joining("\n"));
        return new Node(
                first.id(),
                label,
                tooltip,
                first.state(),
                first.round(),
                0,
                run.stream().anyMatch(Node::opens),
                first.source());
    }

    List<Edge> edges() {
        return edges.values().stream()
                .filter(this::isBetweenBoxes)
                .map(this::moved)
                .toList();
    }

    private boolean isBetweenBoxes(Edge edge) {
        return runs.containsKey(edge.to());
    }

    private Edge moved(Edge edge) {
        return new Edge(
                Objects.requireNonNull(firstOfRun.get(edge.from())),
                edge.to(),
                edge.label(),
                edge.tooltip(),
                edge.state(),
                edge.weight());
    }

    /** The ids by which some of the original edges, and their ends, are drawn. */
    Set<String> idsOf(Stream<String> edgeIds) {
        return edgeIds.map(edges::get)
                .filter(this::isBetweenBoxes)
                .map(this::moved)
                .flatMap(edge -> Stream.of(edge.id(), edge.from(), edge.to()))
                .collect(Collectors.toSet());
    }
}
