package dev.barbell.model.reliability;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm.SingleSourcePaths;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.AsUndirectedGraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.roaringbitmap.RoaringBitmap;

/** How near each method is to the root of a critical path, from the recording alone and without the slice. */
public final class RootProximity {
    /** Stands for any greater distance, and for none. */
    private static final int FAR = 8;

    private final Program program;
    private final SingleSourcePaths<Integer, DefaultEdge> callers;
    private final SingleSourcePaths<Integer, DefaultEdge> callees;
    private final SingleSourcePaths<Integer, DefaultEdge> anyWay;
    private final SingleSourcePaths<Integer, DefaultEdge> suppliers;
    private final ExecutionProfile activity;
    private final MethodPriority root;

    public RootProximity(ExecutionProfile activity, MethodPriority root) {
        this.activity = activity;
        this.root = root;
        program = activity.network().program();
        Graph<Integer, DefaultEdge> calls = new DefaultDirectedGraph<>(DefaultEdge.class);
        IntStream.range(0, program.methods().size()).forEach(calls::addVertex);
        for (Program.Place caller : program.places()) {
            activity.network().seenFrom(caller.index()).stream()
                    .forEach(callee -> calls.addEdge(
                            caller.method(), program.places().get(callee).method()));
        }
        int start = root.place().method();
        callees = new BFSShortestPath<>(calls).getPaths(start);
        callers = new BFSShortestPath<>(new EdgeReversedGraph<>(calls)).getPaths(start);
        anyWay = new BFSShortestPath<>(new AsUndirectedGraph<>(calls)).getPaths(start);
        suppliers = new BFSShortestPath<>(supplies(calls)).getPaths(start);
    }

    /**
     * From each method that ran to those that may hand it an argument, a result or a field. Fields are numbered below
     * 0.
     */
    private Graph<Integer, DefaultEdge> supplies(Graph<Integer, DefaultEdge> calls) {
        Graph<Integer, DefaultEdge> supplies = new DefaultDirectedGraph<>(DefaultEdge.class);
        Graphs.addAllVertices(supplies, calls.vertexSet());
        for (DefaultEdge call : calls.edgeSet()) {
            int caller = calls.getEdgeSource(call);
            int callee = calls.getEdgeTarget(call);
            Method target = program.methods().get(callee);
            if (target.body().parameters() > 0) {
                supplies.addEdge(callee, caller);
            }
            if (target.body().returnsValue() && !target.signature().startsWith(Method.CONSTRUCTOR)) {
                supplies.addEdge(caller, callee);
            }
        }
        Map<String, Integer> fields = new HashMap<>();
        ToIntFunction<String> numberOf = field -> fields.computeIfAbsent(field, unmet -> -1 - fields.size());
        for (Program.Place place : program.places()) {
            if (activity.count(List.of(place.firstCounter())) > 0) {
                Method method = program.methods().get(place.method());
                method.reads()
                        .forEach(field ->
                                Graphs.addEdgeWithVertices(supplies, place.method(), numberOf.applyAsInt(field)));
                method.writes()
                        .forEach(field ->
                                Graphs.addEdgeWithVertices(supplies, numberOf.applyAsInt(field), place.method()));
            }
        }
        return supplies;
    }

    /** How often data must change hands to get from it to the root, with whole methods as the units. */
    double handOversToRoot(MethodPriority method) {
        return Math.min(FAR * FAR, suppliers.getWeight(method.place().method()));
    }

    /** The recorded calls that lead from it to the root. */
    double callsToRoot(MethodPriority method) {
        return Math.min(FAR, callers.getWeight(method.place().method()));
    }

    double callsFromRoot(MethodPriority method) {
        return Math.min(FAR, callees.getWeight(method.place().method()));
    }

    /** The same in either direction at each step. */
    double distance(MethodPriority method) {
        return Math.min(FAR, anyWay.getWeight(method.place().method()));
    }

    /** The share of its tests that run the root too. */
    double sharedTests(MethodPriority method) {
        List<ExecutionProfile.Test> tests =
                activity.testsOf(RoaringBitmap.bitmapOf(method.place().firstCounter()));
        return Ratio.of(
                (double) tests.stream()
                        .filter(test -> test.counters().contains(root.place().firstCounter()))
                        .count(),
                tests.size());
    }

    double fieldsWritten(MethodPriority method) {
        return program.methods().get(method.place().method()).writes().size();
    }
}
