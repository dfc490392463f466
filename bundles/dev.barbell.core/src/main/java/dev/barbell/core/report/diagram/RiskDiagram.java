package dev.barbell.core.report.diagram;

import com.google.common.collect.Lists;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.Node;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of the risk network that is small enough to read.
 *
 * @param caption says what is shown and what is left out
 */
public record RiskDiagram(Diagram diagram, String caption) {
    /** So many nodes are shown at first. */
    public static final int FEW = 20;

    private static final double EDGES_PER_NODE = 1.6;
    private static final int FEWEST_EDGES = 24;

    private static final List<Diagram.Key> LEGEND = List.of(
            new Diagram.Key(State.PLAIN, "flow, thicker for more"),
            new Diagram.Key(null, "place by risk, and share of it"));

    /** A node or an edge before it is known how it compares with the others. */
    private record Item(String from, String to, double size, String tooltip) {}

    /** The riskiest of the classes that pass. */
    public static RiskDiagram ofClasses(Analysis analysis, Predicate<ClassNode> wanted, int most) {
        List<ClassNode> candidates = analysis.getClasses().stream()
                .filter(wanted)
                .sorted(Comparator.comparingDouble(ClassNode::getRisk).reversed())
                .toList();
        return ofClasses(analysis, candidates, most, Set.of());
    }

    /** A class, and the riskiest of those that it exchanges flows with. */
    public static RiskDiagram around(Analysis analysis, ClassNode centre, int most) {
        List<FlowEdge> own = analysis.getEdges().stream()
                .filter(edge -> edge.getFrom().equals(centre) || edge.getTo().equals(centre))
                .toList();
        Stream<ClassNode> neighbours = own.stream()
                .flatMap(edge -> Stream.of(edge.getFrom(), edge.getTo()))
                .sorted(Comparator.comparingDouble(ClassNode::getRisk).reversed());
        return ofClasses(
                analysis,
                Stream.concat(Stream.of(centre), neighbours).distinct().toList(),
                most,
                own.stream()
                        .map(edge ->
                                Edge.idOf(edge.getFrom().getName(), edge.getTo().getName()))
                        .collect(Collectors.toSet()));
    }

    private static RiskDiagram ofClasses(Analysis analysis, List<ClassNode> candidates, int most, Set<String> first) {
        List<Item> nodes = candidates.stream()
                .map(node -> new Item(node.getName(), "", node.getRisk(), node.getName() + factors(node)))
                .toList();
        List<Item> edges = analysis.getEdges().stream()
                .map(edge -> new Item(
                        edge.getFrom().getName(),
                        edge.getTo().getName(),
                        edge.getWeight(),
                        "Weight " + edge.getWeight() + factors(edge)))
                .toList();
        return of(nodes, edges, most, first, false, Lists.transform(analysis.getClasses(), ClassNode::getRisk));
    }

    public static RiskDiagram ofPackages(Analysis analysis, int most) {
        List<Item> nodes = new ArrayList<>();
        analysis.getClasses().stream()
                .collect(Collectors.groupingBy(
                        node -> packageOf(node.getName()),
                        TreeMap::new,
                        Collectors.summarizingDouble(ClassNode::getRisk)))
                .forEach((name, risks) -> nodes.add(new Item(
                        name,
                        "",
                        risks.getSum(),
                        name + "\n" + NumberFormats.count((int) risks.getCount(), "class") + " with a risk of "
                                + NumberFormats.risk(risks.getSum()))));
        nodes.sort(Comparator.comparingDouble(Item::size).reversed());
        List<Item> edges = new ArrayList<>();
        analysis.getEdges().stream()
                .collect(Collectors.groupingBy(
                        edge -> Map.entry(
                                packageOf(edge.getFrom().getName()),
                                packageOf(edge.getTo().getName())),
                        LinkedHashMap::new,
                        Collectors.summingLong(FlowEdge::getWeight)))
                .forEach((ends, weight) ->
                        edges.add(new Item(ends.getKey(), ends.getValue(), weight.doubleValue(), "Weight " + weight)));
        return of(nodes, edges, most, Set.of(), true, Lists.transform(nodes, Item::size));
    }

    public static String packageOf(String className) {
        return className.contains(".") ? className.substring(0, className.lastIndexOf('.')) : "(default package)";
    }

    /** The ids of the barbells' edges and ends. {@code nodeOf} gives the id of the node that stands for a class. */
    public static Set<String> idsOf(List<Barbell> barbells, UnaryOperator<String> nodeOf) {
        Set<String> ids = new HashSet<>();
        for (Barbell barbell : barbells) {
            String from = nodeOf.apply(barbell.getEdge().getFrom().getName());
            String to = nodeOf.apply(barbell.getEdge().getTo().getName());
            ids.addAll(List.of(from, to, Edge.idOf(from, to)));
        }
        return ids;
    }

    private static String factors(RiskBearer bearer) {
        return "\nRisk " + NumberFormats.risk(bearer.getRisk()) + "\nExecution "
                + NumberFormats.risk(bearer.getExecution())
                + "\nFault-proneness " + NumberFormats.risk(bearer.getFaultProneness()) + "\nConsequence "
                + NumberFormats.risk(bearer.getConsequence());
    }

    private static RiskDiagram of(
            List<Item> allNodes,
            List<Item> allEdges,
            int most,
            Set<String> first,
            boolean packages,
            List<Double> allRisks) {
        List<Item> nodes = allNodes.stream().limit(most).toList();
        Set<String> ids = nodes.stream().map(Item::from).collect(Collectors.toSet());
        List<Item> between = allEdges.stream()
                .filter(edge -> ids.contains(edge.from())
                        && ids.contains(edge.to())
                        && !edge.from().equals(edge.to()))
                .sorted(Comparator.<Item, Boolean>comparing(edge -> !first.contains(Edge.idOf(edge.from(), edge.to())))
                        .thenComparingDouble(edge -> -edge.size()))
                .toList();
        List<Item> edges = thinned(between, Math.max(FEWEST_EDGES, (int) (nodes.size() * EDGES_PER_NODE)));
        List<Double> shownRisks =
                nodes.stream().map(Item::size).filter(risk -> risk > 0).toList();
        double heaviest = edges.stream().mapToDouble(Item::size).max().orElse(0);
        Diagram diagram = new Diagram(
                nodes.stream()
                        .map(node -> new Node(
                                node.from(),
                                label(node.from(), packages) + "\n" + standing(node.size(), allRisks),
                                node.tooltip(),
                                State.PLAIN,
                                false,
                                heat(node.size(), shownRisks),
                                packages,
                                packages ? null : new Diagram.Source(node.from(), 0)))
                        .toList(),
                edges.stream()
                        .map(edge -> new Edge(
                                edge.from(), edge.to(), "", edge.tooltip(), State.PLAIN, share(edge.size(), heaviest)))
                        .toList(),
                LEGEND,
                false);
        String caption = (nodes.size() < allNodes.size() ? "The " + nodes.size() + " riskiest of " : "")
                + NumberFormats.count(allNodes.size(), packages ? "package" : "class") + ", and "
                + (edges.size() < between.size() ? edges.size() + " of the " : "the ")
                + NumberFormats.count(between.size(), "edge") + " between them.";
        return new RiskDiagram(diagram, caption);
    }

    /** Keeps each node's first edge, so that none seems to stand alone, and then the first of the rest. */
    private static List<Item> thinned(List<Item> edges, int most) {
        Set<String> joined = new HashSet<>();
        Set<Item> kept = new LinkedHashSet<>();
        for (Item edge : edges) {
            if (joined.addAll(List.of(edge.from(), edge.to()))) {
                kept.add(edge);
            }
        }
        edges.stream().takeWhile(edge -> kept.size() < most).forEach(kept::add);
        return List.copyOf(kept);
    }

    private static String label(String name, boolean isPackage) {
        return isPackage ? "▸ " + name.replaceFirst("^.*\\.(?=[^.]+\\.[^.]+$)", "") : ShortNames.withoutPackages(name);
    }

    /** It goes by place, as one class often has a million times the risk of most others. */
    private static double heat(double risk, List<Double> shown) {
        return risk == 0
                ? 0
                : Math.pow(
                        (double) shown.stream().filter(other -> other <= risk).count() / shown.size(), 2);
    }

    private static String standing(double risk, List<Double> all) {
        return risk == 0
                ? "0%"
                : "#" + (1 + all.stream().filter(other -> other > risk).count()) + ", "
                        + NumberFormats.percent(risk
                                / all.stream().mapToDouble(Double::doubleValue).sum());
    }

    private static double share(double value, double greatest) {
        return greatest == 0 ? 0 : Math.sqrt(value / greatest);
    }
}
