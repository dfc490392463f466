package dev.barbell.model.risk;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.risk.CallGraph.Call;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/** The information-flow network: flows between methods, and the edges between classes that they add up to. */
public final class FlowNetwork {
    /** All that flows from one method to another. Between two classes it is a barbell, and lies on an edge. */
    public static final class Flow {
        public static final int NO_EDGE = -1;

        private final int index;
        private final int from;
        private final int to;
        private long size;
        private int edge = NO_EDGE;

        private Flow(int index, int from, int to) {
            this.index = index;
            this.from = from;
            this.to = to;
        }

        public int from() {
            return from;
        }

        public int to() {
            return to;
        }

        public long size() {
            return size;
        }

        public int edge() {
            return edge;
        }
    }

    /** The flows from one class to another, with the methods at either end of them. */
    public record Edge(int from, int to, long weight, RoaringBitmap methods) {}

    private record Carrier(Call call, Flow flow) {}

    private record Pair(int from, int to) {
        @Override
        public int hashCode() {
            // A record's own hash makes neighbouring pairs collide.
            return from * 0x9E3779B1 + to;
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Pair other && from == other.from && to == other.to;
        }
    }

    private final Program program;
    private final CallGraph callGraph;
    private final List<String> classes;
    private final int[] classOfMethod;
    private final List<Flow> flows = new ArrayList<>();
    private final Map<Pair, Flow> flowsByMethods = new HashMap<>();
    private final Map<Pair, List<Carrier>> carriersByBodies = new HashMap<>();
    private final List<Edge> edges = new ArrayList<>();

    /** The traces add the calls that the source does not show. */
    public FlowNetwork(Program program, Collection<Trace> traces) {
        this.program = program;
        callGraph = new CallGraph(program, traces);
        classes = program.methods().stream()
                .map(Method::className)
                .distinct()
                .sorted()
                .toList();
        classOfMethod = program.methods().stream()
                .mapToInt(method -> Collections.binarySearch(classes, method.className()))
                .toArray();
        List<Set<String>> reads = program.methods().stream()
                .map(method -> Set.copyOf(method.reads()))
                .toList();
        for (Call call : callGraph.calls()) {
            addFlows(call, reads.get(call.caller().method()));
        }
        addEdges();
    }

    private void addFlows(Call call, Set<String> callerReads) {
        int caller = call.caller().method();
        int previous = -1;
        for (int body : call.callees()) {
            Place callee = program.places().get(body);
            long feedback = program.methods().get(callee.method()).writes().stream()
                    .filter(callerReads::contains)
                    .count();
            // Several inner classes of one method may implement the target. They are one method, so one flow.
            boolean repeat = callee.method() == previous;
            previous = callee.method();
            carry(call, body, new Pair(caller, callee.method()), call.parameters(), repeat);
            carry(call, body, new Pair(callee.method(), caller), (call.usesResult() ? 1 : 0) + feedback, repeat);
        }
    }

    private void carry(Call call, int callee, Pair methods, long size, boolean repeat) {
        if (size == 0) {
            return;
        }
        Flow flow = flowsByMethods.computeIfAbsent(methods, pair -> new Flow(flows.size(), pair.from(), pair.to()));
        if (flow.index == flows.size()) {
            flows.add(flow);
        }
        flow.size += repeat ? 0 : size;
        if (classOf(flow.from) != classOf(flow.to)) {
            carriersByBodies
                    .computeIfAbsent(new Pair(call.caller().index(), callee), pair -> new ArrayList<>(2))
                    .add(new Carrier(call, flow));
        }
    }

    private void addEdges() {
        Map<Pair, List<Flow>> byClasses =
                new TreeMap<>(Comparator.comparingInt(Pair::from).thenComparingInt(Pair::to));
        for (Flow flow : flows) {
            if (classOf(flow.from) != classOf(flow.to)) {
                byClasses
                        .computeIfAbsent(new Pair(classOf(flow.from), classOf(flow.to)), pair -> new ArrayList<>())
                        .add(flow);
            }
        }
        byClasses.forEach((pair, onEdge) -> {
            RoaringBitmap methods = new RoaringBitmap();
            long weight = 0;
            for (Flow flow : onEdge) {
                flow.edge = edges.size();
                weight += flow.size;
                methods.add(flow.from);
                methods.add(flow.to);
            }
            edges.add(new Edge(pair.from(), pair.to(), weight, methods));
        });
    }

    /** The barbells that a trace covers, as indexes into {@link #flows()}. */
    public RoaringBitmap barbellsOf(Trace trace) {
        RoaringBitmap covered = new RoaringBitmap();
        callGraph.seenCalls().forEach(trace, (caller, callee) -> {
            for (Carrier carrier : carriersByBodies.getOrDefault(new Pair(caller, callee), List.of())) {
                if (carrier.call().mayHaveRun(trace)) {
                    covered.add(carrier.flow().index);
                }
            }
        });
        return covered;
    }

    /** The bodies that the traces saw a body call. */
    public RoaringBitmap seenFrom(int body) {
        return callGraph.seenFrom(body);
    }

    /** For each method, 1 plus the other methods that its flows reach. */
    public int[] propagation() {
        return Consequence.methodsReached(this);
    }

    public Program program() {
        return program;
    }

    /** The classes that have a method, by name. */
    public List<String> classes() {
        return classes;
    }

    public int classOf(int method) {
        return classOfMethod[method];
    }

    public List<Flow> flows() {
        return flows;
    }

    /** Sorted by their classes. */
    public List<Edge> edges() {
        return edges;
    }

    List<Call> calls() {
        return callGraph.calls();
    }
}
