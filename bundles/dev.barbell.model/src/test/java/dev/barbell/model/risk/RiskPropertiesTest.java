package dev.barbell.model.risk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.barbell.model.Programs;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Method;
import dev.barbell.model.risk.FlowNetwork.Edge;
import dev.barbell.model.risk.FlowNetwork.Flow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.assertj.core.data.Offset;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.traverse.BreadthFirstIterator;

/** Holds each factor to a plain calculation of its definition, on random programs. */
class RiskPropertiesTest {
    private static final Offset<Double> EXACT = within(1e-9);

    @Provide
    Arbitrary<FlowNetwork> networks() {
        return Combinators.combine(Arbitraries.integers().between(1, 24), Arbitraries.randoms())
                .as((methods, random) -> network(methods, 1 + random.nextInt(8), random));
    }

    private static FlowNetwork network(int size, int classes, Random random) {
        IntFunction<String> key = method -> "C" + method % classes + "#m" + method + "()";
        List<Method> methods = new ArrayList<>();
        for (int method = 0; method < size; method++) {
            List<CallSite> calls = Stream.generate(() ->
                            Programs.call(key.apply(random.nextInt(size)), random.nextInt(3), random.nextInt(3) == 0))
                    .limit(random.nextInt(4))
                    .toList();
            methods.add(Programs.method(
                    key.apply(method), 1 + random.nextInt(9), random.nextInt(3), List.of(), List.of(), calls));
        }
        return new FlowNetwork(Programs.of("1", List.of(), methods), List.of());
    }

    private static Graph<Integer, DefaultEdge> classGraph(FlowNetwork network) {
        Graph<Integer, DefaultEdge> graph =
                Condensation.graphOf(network.classes().size());
        network.edges().forEach(edge -> graph.addEdge(edge.from(), edge.to()));
        return graph;
    }

    private static ClassGraph arrays(FlowNetwork network) {
        return new ClassGraph(network.classes().size(), network.edges());
    }

    private static RandomWalk walk(FlowNetwork network) {
        return new RandomWalk(arrays(network), Betweenness.of(arrays(network), Betweenness.EXACT_LIMIT));
    }

    @Property(seed = "1", tries = 200)
    void betweennessIsTheShareOfShortestPathsThroughAClass(@ForAll("networks") FlowNetwork network) {
        Graph<Integer, DefaultEdge> graph = classGraph(network);
        double[] expected = new double[network.classes().size()];
        for (int from : graph.vertexSet()) {
            for (int to : graph.vertexSet()) {
                List<List<Integer>> paths = shortestPaths(graph, from, to);
                paths.forEach(path -> path.stream()
                        .filter(node -> node != from && node != to)
                        .forEach(node -> expected[node] += 1.0 / paths.size()));
            }
        }

        assertThat(Betweenness.of(arrays(network), Betweenness.EXACT_LIMIT)).containsExactly(expected, EXACT);
    }

    private static List<List<Integer>> shortestPaths(Graph<Integer, DefaultEdge> graph, int from, int to) {
        List<List<Integer>> paths = List.of(List.of(from));
        while (!paths.isEmpty() && paths.stream().noneMatch(path -> path.contains(to))) {
            paths = paths.stream()
                    .flatMap(path -> Graphs.successorListOf(graph, path.get(path.size() - 1)).stream()
                            .filter(next -> !path.contains(next))
                            .map(next -> Stream.concat(path.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return paths.stream().filter(path -> path.contains(to)).toList();
    }

    @Example
    void pivotsEstimateBetweennessAlikeOnEveryRun() {
        ClassGraph graph = arrays(network(4000, 800, new Random(2)));

        double[] estimate = Betweenness.of(graph, 300);

        assertThat(Arrays.stream(estimate).sum())
                .isCloseTo(Arrays.stream(Betweenness.of(graph, 800)).sum(), withinPercentage(5));
        assertThat(Betweenness.of(graph, 300)).containsExactly(estimate);
    }

    @Property(seed = "3", tries = 25)
    void executionIsWhatSampledWalksVisit(@ForAll("networks") FlowNetwork network) {
        RiskAssessment risks = new RiskAssessment(network);
        Graph<Integer, DefaultEdge> graph = classGraph(network);
        List<Integer> starts = graph.vertexSet().stream()
                .filter(node -> graph.vertexSet().stream()
                        .allMatch(other -> !reaches(graph, other, node) || reaches(graph, node, other)))
                .toList();
        double[] classVisits = new double[network.classes().size()];
        double[][] edgeVisits = new double[classVisits.length][classVisits.length];
        Random random = new Random(4);
        for (int walk = 0; walk < 40_000; walk++) {
            int here = choose(starts, risks, random);
            classVisits[here]++;
            while (graph.outDegreeOf(here) > 0 && random.nextDouble() < 0.85) {
                int next = choose(Graphs.successorListOf(graph, here), risks, random);
                edgeVisits[here][next]++;
                classVisits[next]++;
                here = next;
            }
        }

        double visits = Arrays.stream(classVisits).sum();
        for (int node = 0; node < classVisits.length; node++) {
            assertThat(risks.ofClass(node).execution()).isCloseTo(classVisits[node] / visits, within(0.015));
        }
        for (int index = 0; index < network.edges().size(); index++) {
            Edge edge = network.edges().get(index);
            assertThat(risks.ofEdge(index).execution())
                    .isCloseTo(edgeVisits[edge.from()][edge.to()] / (visits - 40_000), within(0.015));
        }
    }

    private static boolean reaches(Graph<Integer, DefaultEdge> graph, int from, int to) {
        return !shortestPaths(graph, from, to).isEmpty();
    }

    private static int choose(List<Integer> nodes, RiskAssessment risks, Random random) {
        double left = random.nextDouble()
                * nodes.stream()
                        .mapToDouble(node -> risks.betweenness(node) + 1)
                        .sum();
        int index = 0;
        while (index < nodes.size() - 1 && (left -= risks.betweenness(nodes.get(index)) + 1) > 0) {
            index++;
        }
        return nodes.get(index);
    }

    @Property(seed = "5", tries = 200)
    void consequenceIsTheVolumeWithAFailedMethodAtEitherEnd(@ForAll("networks") FlowNetwork network) {
        RandomWalk walk = walk(network);
        ToDoubleFunction<Flow> volume = flow -> flow.size()
                * (network.classOf(flow.from()) == network.classOf(flow.to())
                        ? walk.classVisits()[network.classOf(flow.from())]
                        : walk.edgeVisits()[flow.edge()]);
        double all = network.flows().stream().mapToDouble(volume).sum();
        Graph<Integer, DefaultEdge> methods =
                Condensation.graphOf(network.program().methods().size());
        network.flows().forEach(flow -> methods.addEdge(flow.from(), flow.to()));

        double[] consequence = Consequence.ofMethods(network, walk);

        for (int method : methods.vertexSet()) {
            Set<Integer> failed = new HashSet<>();
            new BreadthFirstIterator<>(methods, method).forEachRemaining(failed::add);
            double hit = network.flows().stream()
                    .filter(flow -> failed.contains(flow.from()) || failed.contains(flow.to()))
                    .mapToDouble(volume)
                    .sum();
            assertThat(consequence[method]).isCloseTo(all == 0 ? 0 : hit / all, EXACT);
        }
    }

    @Property(seed = "6", tries = 200)
    void faultPronenessIsLinesTimesTheSquareOfTheFans(@ForAll("networks") FlowNetwork network) {
        double[] complexity = network.program().methods().stream()
                .mapToDouble(method -> {
                    List<CallSite> calls = method.body().calls();
                    long fanIn = method.body().parameters()
                            + calls.stream().filter(CallSite::usesResult).count();
                    long fanOut = calls.stream().mapToInt(CallSite::parameters).sum();
                    return method.lines() * fanIn * fanIn * fanOut * fanOut;
                })
                .toArray();
        double all = Math.max(1, Arrays.stream(complexity).sum());

        assertThat(FaultProneness.ofMethods(network))
                .containsExactly(
                        Arrays.stream(complexity).map(each -> each / all).toArray(), EXACT);
    }
}
