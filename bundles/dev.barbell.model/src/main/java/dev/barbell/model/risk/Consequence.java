package dev.barbell.model.risk;

import dev.barbell.model.risk.FlowNetwork.Flow;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.traverse.TopologicalOrderIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * The share of all volume that has a failed method at either end when one method fails. Failure follows the flows, so a
 * flow with a failed source has a failed target too: the share is that of the volume flowing into failed methods.
 */
final class Consequence {
    /** The components that fail with one, itself included, and the share of volume that flows into them. */
    private record Failure(RoaringBitmap components, double volume) {}

    private Consequence() {}

    static double[] ofMethods(FlowNetwork network, RandomWalk walk) {
        int methods = network.program().methods().size();
        Condensation cycles = cyclesOf(network);

        double[] inflow = new double[cycles.components().vertexSet().size()];
        for (Flow flow : network.flows()) {
            double visits = flow.edge() == Flow.NO_EDGE
                    ? walk.classVisits()[network.classOf(flow.from())]
                    : walk.edgeVisits()[flow.edge()];
            inflow[cycles.componentOf(flow.to())] += flow.size() * visits;
        }
        double[] ofComponents = reachedVolume(cycles.components(), Proportions.of(inflow));
        double[] consequence = new double[methods];
        Arrays.setAll(consequence, method -> ofComponents[cycles.componentOf(method)]);
        return consequence;
    }

    /** How many methods fail with each, itself included. */
    static int[] methodsReached(FlowNetwork network) {
        Condensation cycles = cyclesOf(network);
        double[] sizes = new double[cycles.components().vertexSet().size()];
        Arrays.setAll(sizes, component -> cycles.members(component).size());
        double[] reached = reachedVolume(cycles.components(), sizes);
        int[] methods = new int[network.program().methods().size()];
        Arrays.setAll(methods, method -> (int) reached[cycles.componentOf(method)]);
        return methods;
    }

    private static Condensation cyclesOf(FlowNetwork network) {
        Graph<Integer, DefaultEdge> graph =
                Condensation.graphOf(network.program().methods().size());
        network.flows().forEach(flow -> graph.addEdge(flow.from(), flow.to()));
        return new Condensation(graph);
    }

    /** Unites the sets that each component reaches, since adding their volumes would count a diamond twice. */
    private static double[] reachedVolume(Graph<Integer, DefaultEdge> components, double[] inflow) {
        double[] volume = new double[inflow.length];
        int[] readersLeft = new int[inflow.length];
        Map<Integer, Failure> failures = new HashMap<>();
        new TopologicalOrderIterator<>(new EdgeReversedGraph<>(components)).forEachRemaining(component -> {
            List<Integer> successors = Graphs.successorListOf(components, component);
            Failure failure = unite(
                    component,
                    successors.stream()
                            .map(next -> Objects.requireNonNull(failures.get(next)))
                            .toList(),
                    inflow);
            volume[component] = failure.volume();
            successors.stream().filter(next -> --readersLeft[next] == 0).forEach(failures::remove);
            readersLeft[component] = components.inDegreeOf(component);
            if (readersLeft[component] > 0) {
                failures.put(component, failure);
            }
        });
        return volume;
    }

    private static Failure unite(int component, List<Failure> successors, double[] inflow) {
        Failure largest = successors.stream()
                .max(Comparator.comparingInt(failure -> failure.components().getCardinality()))
                .orElse(new Failure(new RoaringBitmap(), 0));
        RoaringBitmap reached = RoaringBitmap.bitmapOf(component);
        successors.forEach(failure -> reached.or(failure.components()));
        double volume = largest.volume();
        for (int further : RoaringBitmap.andNot(reached, largest.components())) {
            volume += inflow[further];
        }
        return new Failure(reached, volume);
    }
}
