package dev.barbell.model.risk;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.Well19937c;

/**
 * Directed, unweighted betweenness centrality by Brandes's algorithm. JGraphT's cannot start from a sample of pivots,
 * and pays for a heap and hash maps that an unweighted graph does not need.
 */
final class Betweenness {
    /** With more classes than this, that many seeded pivots stand for all. */
    static final int EXACT_LIMIT = 3000;

    private static final long SEED = 2018;

    private Betweenness() {}

    static double[] of(ClassGraph graph, int maxPivots) {
        int classes = graph.classes();
        int[] pivots = classes <= maxPivots
                ? IntStream.range(0, classes).toArray()
                : new RandomDataGenerator(new Well19937c(SEED)).nextPermutation(classes, maxPivots);
        double[] centrality = new double[classes];
        for (int pivot : pivots) {
            addPathsFrom(pivot, graph, centrality);
        }
        Arrays.setAll(centrality, node -> centrality[node] * ((double) classes / pivots.length));
        return centrality;
    }

    private static void addPathsFrom(int source, ClassGraph graph, double[] centrality) {
        int[] queue = new int[graph.classes()];
        int[] depth = new int[graph.classes()];
        double[] paths = new double[graph.classes()];
        int end = 0;
        queue[end++] = source;
        depth[source] = 1;
        paths[source] = 1;
        for (int head = 0; head < end; head++) {
            int node = queue[head];
            for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                int next = graph.target(edge);
                if (depth[next] == 0) {
                    depth[next] = depth[node] + 1;
                    queue[end++] = next;
                }
                if (depth[next] == depth[node] + 1) {
                    paths[next] += paths[node];
                }
            }
        }
        double[] dependency = new double[graph.classes()];
        while (--end > 0) {
            int node = queue[end];
            for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                int next = graph.target(edge);
                if (depth[next] == depth[node] + 1) {
                    dependency[node] += paths[node] / paths[next] * (1 + dependency[next]);
                }
            }
            centrality[node] += dependency[node];
        }
    }
}
