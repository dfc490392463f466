package dev.barbell.model.risk;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** A directed graph with each strongly connected component drawn together into one node. */
final class Condensation {
    private final List<Set<Integer>> members;
    private final int[] componentOf;
    private final Graph<Integer, DefaultEdge> components;

    Condensation(Graph<Integer, DefaultEdge> graph) {
        members = new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets();
        componentOf = new int[graph.vertexSet().size()];
        for (int component = 0; component < members.size(); component++) {
            for (int node : members.get(component)) {
                componentOf[node] = component;
            }
        }
        components = graphOf(members.size());
        for (DefaultEdge edge : graph.edgeSet()) {
            int from = componentOf[graph.getEdgeSource(edge)];
            int to = componentOf[graph.getEdgeTarget(edge)];
            if (from != to) {
                components.addEdge(from, to);
            }
        }
    }

    /** A graph of the nodes from 0 to {@code size - 1}, with no edges yet. */
    static Graph<Integer, DefaultEdge> graphOf(int size) {
        Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        Graphs.addAllVertices(graph, IntStream.range(0, size).boxed().toList());
        return graph;
    }

    Graph<Integer, DefaultEdge> components() {
        return components;
    }

    int componentOf(int node) {
        return componentOf[node];
    }

    Set<Integer> members(int component) {
        return members.get(component);
    }
}
