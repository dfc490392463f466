package dev.barbell.model.risk;

import dev.barbell.model.risk.FlowNetwork.Edge;
import java.util.Arrays;
import java.util.List;

/** The class edges as arrays, for loops that visit each of them many times. */
final class ClassGraph {
    private final int[] firstEdge;
    private final int[] targets;

    /** The edges must be sorted by their source. */
    ClassGraph(int classes, List<Edge> edges) {
        firstEdge = new int[classes + 1];
        edges.forEach(edge -> firstEdge[edge.from() + 1]++);
        Arrays.parallelPrefix(firstEdge, Integer::sum);
        targets = edges.stream().mapToInt(Edge::to).toArray();
    }

    int classes() {
        return firstEdge.length - 1;
    }

    int edges() {
        return targets.length;
    }

    /** The edges that leave a class are those from its first edge up to the next class's. */
    int firstEdge(int node) {
        return firstEdge[node];
    }

    int target(int edge) {
        return targets[edge];
    }
}
