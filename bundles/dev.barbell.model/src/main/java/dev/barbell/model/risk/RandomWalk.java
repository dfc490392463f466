package dev.barbell.model.risk;

import java.util.Arrays;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;

/** The expected visits of one walk over the class graph, from which the execution factor comes. */
final class RandomWalk {
    static final double GO_ON = 0.85;

    /** After this many steps the chance that a walk goes on is below a double's precision. */
    private static final int STEPS = 240;

    private final double[] classVisits;
    private final double[] edgeVisits;

    RandomWalk(ClassGraph graph, double[] betweenness) {
        double[] appeal = Arrays.stream(betweenness).map(value -> value + 1).toArray();
        double[] chance = stepChances(graph, appeal);
        classVisits = new double[graph.classes()];
        edgeVisits = new double[graph.edges()];
        double[] here = starts(graph, appeal);
        for (int step = 0; step < STEPS; step++) {
            double[] next = new double[here.length];
            for (int node = 0; node < here.length; node++) {
                classVisits[node] += here[node];
                for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                    double moving = here[node] * GO_ON * chance[edge];
                    edgeVisits[edge] += moving;
                    next[graph.target(edge)] += moving;
                }
            }
            here = next;
        }
    }

    private static double[] stepChances(ClassGraph graph, double[] appeal) {
        double[] chance = new double[graph.edges()];
        for (int node = 0; node < graph.classes(); node++) {
            int first = graph.firstEdge(node);
            int end = graph.firstEdge(node + 1);
            double total = 0;
            for (int edge = first; edge < end; edge++) {
                total += appeal[graph.target(edge)];
            }
            for (int edge = first; edge < end; edge++) {
                chance[edge] = appeal[graph.target(edge)] / total;
            }
        }
        return chance;
    }

    /** A walk starts in a class that nothing outside its own cycle flows into. */
    private static double[] starts(ClassGraph graph, double[] appeal) {
        Graph<Integer, DefaultEdge> classes = Condensation.graphOf(graph.classes());
        for (int node = 0; node < graph.classes(); node++) {
            for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                classes.addEdge(node, graph.target(edge));
            }
        }
        Condensation cycles = new Condensation(classes);
        double[] weights = new double[graph.classes()];
        Arrays.setAll(
                weights, node -> cycles.components().inDegreeOf(cycles.componentOf(node)) == 0 ? appeal[node] : 0);
        return Proportions.of(weights);
    }

    double[] classVisits() {
        return classVisits;
    }

    double[] edgeVisits() {
        return edgeVisits;
    }
}
