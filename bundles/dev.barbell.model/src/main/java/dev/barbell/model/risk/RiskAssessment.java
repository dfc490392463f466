package dev.barbell.model.risk;

import dev.barbell.model.risk.FlowNetwork.Edge;
import dev.barbell.model.risk.FlowNetwork.Flow;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The risk of every class, edge and barbell of a network. */
public final class RiskAssessment {
    private final FlowNetwork network;
    private final double[] betweenness;
    private final double[] faultProneness;
    private final double[] consequence;
    private final List<Risk> classRisks;
    private final List<Risk> edgeRisks;

    public RiskAssessment(FlowNetwork network) {
        this.network = network;
        ClassGraph graph = new ClassGraph(network.classes().size(), network.edges());
        betweenness = Betweenness.of(graph, Betweenness.EXACT_LIMIT);
        RandomWalk walk = new RandomWalk(graph, betweenness);
        faultProneness = FaultProneness.ofMethods(network);
        consequence = Consequence.ofMethods(network, walk);

        List<RoaringBitmap> methodsOfClass =
                Stream.generate(RoaringBitmap::new).limit(graph.classes()).toList();
        for (int method = 0; method < consequence.length; method++) {
            methodsOfClass.get(network.classOf(method)).add(method);
        }
        classRisks = risks(walk.classVisits(), methodsOfClass);
        edgeRisks = risks(
                walk.edgeVisits(), network.edges().stream().map(Edge::methods).toList());
    }

    private List<Risk> risks(double[] visits, List<RoaringBitmap> methods) {
        double[] execution = Proportions.of(visits);
        return IntStream.range(0, visits.length)
                .mapToObj(i -> new Risk(
                        execution[i],
                        sum(faultProneness, methods.get(i)),
                        sum(consequence, methods.get(i)) / methods.get(i).getCardinality()))
                .toList();
    }

    private static double sum(double[] values, RoaringBitmap methods) {
        return methods.stream().mapToDouble(method -> values[method]).sum();
    }

    public double betweenness(int node) {
        return betweenness[node];
    }

    public boolean betweennessEstimated() {
        return betweenness.length > Betweenness.EXACT_LIMIT;
    }

    public Risk ofClass(int node) {
        return classRisks.get(node);
    }

    public Risk ofEdge(int edge) {
        return edgeRisks.get(edge);
    }

    /** Zero for a flow inside one class, which is no barbell. */
    public double ofBarbell(Flow flow) {
        if (flow.edge() == Flow.NO_EDGE) {
            return 0;
        }
        return ofClass(network.classOf(flow.from())).index()
                + ofEdge(flow.edge()).index()
                + ofClass(network.classOf(flow.to())).index();
    }
}
