package dev.barbell.core.report.diagram;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.Node;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.TrivialCode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The graph of a method's call paths. An edge joins two steps that follow each other in some possible piece. Where an
 * untested way runs beside a tested one, each has an edge.
 */
public final class PathDiagram {
    /** With more steps than this, a region's accessors are left out. */
    private static final int FEW_STEPS = 6;

    /** With more than this, the loops start closed. */
    private static final int MANY_STEPS = 10;

    private static final List<Diagram.Key> LEGEND = List.of(
            new Diagram.Key(State.TESTED, "tested"),
            new Diagram.Key(State.UNTESTED, "untested"),
            new Diagram.Key(null, "▸ opens"));

    /** The nodes by which a step, or a region, is entered and left. */
    private record Ends(String in, String out) {}

    private record Drawn(String tree, TakenPiece piece) {}

    private final RecordingAnalysis analysis;
    private final Set<String> closedLoops;
    private final PathNodes boxes;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, PathEdge> edges = new LinkedHashMap<>();
    private final ListMultimap<Drawn, PathEdge> edgesOfPieces = ArrayListMultimap.create();
    private final StraightRuns runs;

    /** {@code closedLoops} are the ids of those that are drawn as one box. */
    public PathDiagram(RecordingAnalysis analysis, PathTree tree, Set<String> closedLoops) {
        this.analysis = analysis;
        this.closedLoops = closedLoops;
        boxes = new PathNodes(analysis);
        add(boxes.start("start", tree.region()));
        add(boxes.end("end", "end", tree.region()));
        addRegion(tree, new Ends("start", "end"));
        runs = new StraightRuns(nodes, PathEdge.labelled(edges.values()));
        analysis.settings().checkGraphSize(runs.nodes().size());
    }

    /** The loops that are best left closed at first: all of a large method's. */
    public static Set<String> loopsToClose(PathTree tree) {
        return tree.region().possibleSteps().size() <= FEW_STEPS
                        && treesIn(tree)
                                        .mapToInt(each ->
                                                each.region().possibleSteps().size())
                                        .sum()
                                <= MANY_STEPS
                ? Set.of()
                : treesIn(tree)
                        .flatMap(each -> each.below().keySet().stream()
                                .filter(step -> step.kind() == FlowInstruction.Kind.LOOP)
                                .map(each::idOf))
                        .collect(Collectors.toSet());
    }

    /** The tree and all below it. */
    public static Stream<PathTree> treesIn(PathTree tree) {
        return Streams.stream(Traverser.<PathTree>forTree(
                        each -> Iterables.concat(each.below().values()))
                .depthFirstPreOrder(tree));
    }

    public Diagram diagram() {
        return new Diagram(runs.nodes(), runs.edges(), LEGEND, true);
    }

    /** The same for a view, where room is short. */
    public Diagram narrowDiagram() {
        return new Diagram(
                runs.nodes(), runs.edges().stream().map(PathEdge::narrowed).toList(), LEGEND, true);
    }

    /** The ids of the steps that a node stands for. */
    public List<String> stepsIn(Node node) {
        return runs.partsOf(node.id());
    }

    /** The ids of the edges and nodes of some pieces. */
    public Set<String> idsOf(List<WholePath.Part> parts) {
        return runs.idsOf(parts.stream()
                .flatMap(part -> edgesOfPieces.get(new Drawn(part.tree().id(), part.piece())).stream())
                .map(PathEdge::id));
    }

    /** The ids of the edges and nodes of all the pieces that a test took. */
    public Set<String> idsOf(int test) {
        return runs.idsOf(edges.values().stream()
                .filter(edge -> edge.tests().contains(test))
                .map(PathEdge::id));
    }

    private void add(Node node) {
        nodes.put(node.id(), node);
    }

    private void addRegion(PathTree tree, Ends ends) {
        TakenRegion region = tree.region();
        Map<FlowInstruction, Ends> steps = new HashMap<>();
        Function<FlowInstruction, Ends> endsOf = step -> steps.computeIfAbsent(step, key -> addStep(tree, step));
        if (region.isOverLimit()) {
            String from = ends.in();
            for (FlowInstruction step : region.steps()) {
                join(from, endsOf.apply(step).in(), PathNodes.testsOf(tree, step));
                from = endsOf.apply(step).out();
            }
            join(from, ends.out(), region.entered());
            return;
        }
        Set<FlowInstruction> folded = accessorsIn(region);
        Set<List<FlowInstruction>> testedPairs = region.pieces().stream()
                .filter(TakenPiece::isTested)
                .flatMap(piece -> PathStretch.of(piece, Set.of()).stream())
                .flatMap(stretch -> stretch.pairs().stream())
                .collect(Collectors.toSet());
        // The way that most tests take labels an edge, and an untested piece finds the tested edges there.
        for (TakenPiece piece : region.pieces().stream()
                .filter(TakenPiece::isPossible)
                .sorted(Comparator.<TakenPiece>comparingInt(
                                each -> -each.tests().getCardinality())
                        .thenComparingInt(each -> each.way().newOutcomes().size()))
                .toList()) {
            for (PathStretch stretch : PathStretch.of(piece, folded)) {
                String from = stretch.from() == null
                        ? ends.in()
                        : endsOf.apply(stretch.from()).out();
                String to = stretch.to() == null
                        ? ends.out()
                        : endsOf.apply(stretch.to()).in();
                List<Condition> untaken = stretch.conditions().stream()
                        .filter(condition -> piece.way().newOutcomes().stream().anyMatch(condition::saysTheSameAs))
                        .toList();
                boolean isTested = piece.isTested()
                        || (untaken.isEmpty()
                                && testedPairs.containsAll(stretch.pairs())
                                && edges.containsKey(Edge.idOf(from, to, State.TESTED)));
                PathEdge edge = edge(from, to, isTested);
                if (piece.isTested() || !isTested) {
                    edge.add(stretch.conditions(), untaken, piece.tests());
                }
                edgesOfPieces.put(new Drawn(tree.id(), piece), edge);
            }
        }
    }

    private Set<FlowInstruction> accessorsIn(TakenRegion region) {
        TrivialCode trivial = new TrivialCode(analysis.recording().program());
        List<FlowInstruction> steps = region.possibleSteps();
        return steps.size() <= FEW_STEPS
                ? Set.of()
                : steps.stream()
                        .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                        .filter(step -> {
                            List<TakenRegion> callees = analysis.pathCoverage().calleesOf(region, step);
                            return !callees.isEmpty()
                                    && callees.stream()
                                            .allMatch(callee -> callee.steps().isEmpty()
                                                    && (trivial.isAccessor(callee.place())
                                                            || trivial.isPredicate(callee.place())));
                        })
                        .collect(Collectors.toSet());
    }

    private Ends addStep(PathTree tree, FlowInstruction step) {
        String id = tree.idOf(step);
        Ends ends = new Ends(id, id + ".");
        List<PathTree> below = tree.below(step);
        boolean isLoop = step.kind() == FlowInstruction.Kind.LOOP;
        boolean open =
                isLoop ? !closedLoops.contains(id) : PathNodes.hasMoreToShow(Lists.transform(below, PathTree::region));
        add(isLoop ? boxes.loop(id, below.get(0), open) : boxes.call(tree, step, open));
        if (!open) {
            return new Ends(id, id);
        }
        add(boxes.end(
                ends.out(), "end of " + tree.region().nameOf(step), below.get(0).region()));
        for (PathTree callee : below) {
            if (below.size() == 1) {
                addRegion(callee, ends);
            } else {
                add(boxes.start(callee.id(), callee.region()));
                join(id, callee.id(), callee.region().entered());
                addRegion(callee, new Ends(callee.id(), ends.out()));
            }
        }
        return ends;
    }

    private void join(String from, String to, RoaringBitmap tests) {
        edge(from, to, !tests.isEmpty()).add(List.of(), List.of(), tests);
    }

    private PathEdge edge(String from, String to, boolean isTested) {
        State state = isTested ? State.TESTED : State.UNTESTED;
        return edges.computeIfAbsent(Edge.idOf(from, to, state), id -> new PathEdge(from, to, state));
    }
}
