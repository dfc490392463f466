package dev.barbell.core.report.diagram;

import com.google.common.base.Ascii;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.Node;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.Piece;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The graph of a method's call paths. An edge joins two steps that follow each other in some piece. */
public final class PathDiagram {
    private static final int MOST_LABEL_LINES = 2;
    private static final int LONGEST_LABEL = 32;
    private static final List<Diagram.Key> LEGEND = List.of(
            new Diagram.Key(State.TESTED, "tested"),
            new Diagram.Key(State.UNTESTED, "untested"),
            new Diagram.Key(null, "▸ a callee that opens"));

    /** The nodes by which a step, or a region, is entered and left. */
    private record Ends(String in, String out) {}

    private final RecordingAnalysis analysis;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, Edge> edges = new LinkedHashMap<>();
    private final Map<String, Map<Piece, List<String>>> drawnPieces = new HashMap<>();
    private final Map<String, RoaringBitmap> testsByEdge = new HashMap<>();

    public PathDiagram(RecordingAnalysis analysis, PathTree tree) {
        this.analysis = analysis;
        TakenRegion entry = tree.region();
        addBoundary("start", entry.name(), entry, entry.region().line());
        addBoundary("end", "end", entry, entry.region().lastLine());
        addRegion(tree, new Ends("start", "end"));
        int most = analysis.settings().graphNodes();
        if (nodes.size() > most) {
            throw new InputException("This graph has " + nodes.size() + " nodes, and the limit is " + most
                    + ". Open fewer callees, or raise graph-nodes in " + Settings.FILE + ".");
        }
    }

    public Diagram diagram() {
        return new Diagram(List.copyOf(nodes.values()), List.copyOf(edges.values()), LEGEND, true);
    }

    /** The ids of the edges and nodes on a path. */
    public Set<String> idsOf(WholePath path) {
        return withEnds(
                path.parts().stream()
                        .flatMap(part -> drawnPieces
                                .getOrDefault(part.tree().id(), Map.of())
                                .getOrDefault(part.piece().piece(), List.of())
                                .stream()));
    }

    /** The ids of the edges and nodes of all the pieces that a test took. */
    public Set<String> idsOf(int test) {
        return withEnds(testsByEdge.entrySet().stream()
                .filter(entry -> entry.getValue().contains(test))
                .map(Map.Entry::getKey));
    }

    private Set<String> withEnds(Stream<String> edgeIds) {
        return edgeIds.map(edges::get)
                .flatMap(edge -> Stream.of(edge.id(), edge.from(), edge.to()))
                .collect(Collectors.toSet());
    }

    private void addBoundary(String id, String label, TakenRegion region, int line) {
        String overLimit =
                region.isOverLimit() && line == region.region().line() ? "\ntoo many pieces: calls only" : "";
        long untested =
                region.pieces().stream().filter(piece -> !piece.isTested()).count();
        String tooltip = region.name() + "\n"
                + NumberFormats.count(region.pieces().size(), "piece") + ", " + untested + " untested"
                + (region.cutShort().isEmpty()
                        ? ""
                        : "\nAn exception cut a run short in "
                                + NumberFormats.count(region.cutShort().getCardinality(), "test"));
        nodes.put(id, new Node(id, label + overLimit, tooltip, State.PLAIN, true, 0, false, sourceOf(region, line)));
    }

    private Diagram.Source sourceOf(TakenRegion region, int line) {
        return new Diagram.Source(
                analysis.recording()
                        .program()
                        .methods()
                        .get(region.place().method())
                        .className(),
                line);
    }

    private void addRegion(PathTree tree, Ends ends) {
        TakenRegion region = tree.region();
        Map<FlowInstruction, Ends> steps = new HashMap<>();
        Function<FlowInstruction, Ends> endsOf = step -> steps.computeIfAbsent(step, key -> addStep(tree, step));
        for (TakenPiece taken : region.pieces()) {
            List<String> drawn = new ArrayList<>();
            List<Condition> conditions = new ArrayList<>();
            String from = ends.in();
            for (FlowInstruction next : taken.piece().way()) {
                if (next.condition() != null) {
                    conditions.add(next.condition());
                } else {
                    drawn.add(join(from, endsOf.apply(next).in(), conditions, taken.tests()));
                    from = endsOf.apply(next).out();
                    conditions.clear();
                }
            }
            drawn.add(join(from, ends.out(), conditions, taken.tests()));
            drawnPieces
                    .computeIfAbsent(tree.id(), id -> new IdentityHashMap<>())
                    .put(taken.piece(), drawn);
        }
        if (region.isOverLimit()) {
            String from = ends.in();
            for (FlowInstruction step : region.steps()) {
                join(from, endsOf.apply(step).in(), List.of(), testsOf(tree, step));
                from = endsOf.apply(step).out();
            }
            join(from, ends.out(), List.of(), region.entered());
        }
    }

    private static RoaringBitmap testsOf(PathTree tree, FlowInstruction step) {
        TakenRegion region = tree.region();
        if (!region.isOverLimit()) {
            return RoaringBitmap.or(region.pieces().stream()
                    .filter(taken -> taken.piece().way().contains(step))
                    .map(TakenPiece::tests)
                    .iterator());
        }
        return step.kind() == FlowInstruction.Kind.CALL
                ? region.callersOf(step.value())
                : tree.below(step).get(0).region().entered();
    }

    private Ends addStep(PathTree tree, FlowInstruction step) {
        String id = tree.idOf(step);
        Ends ends = new Ends(id, id + ".");
        List<PathTree> below = tree.below(step);
        if (step.kind() == FlowInstruction.Kind.LOOP) {
            TakenRegion loop = below.get(0).region();
            addBoundary(
                    ends.in(),
                    "↻ loop, line " + loop.region().line(),
                    loop,
                    loop.region().line());
            addBoundary(ends.out(), "end of loop", loop, loop.region().lastLine());
            addRegion(below.get(0), ends);
            return ends;
        }
        boolean open = hasMoreToShow(below.stream().map(PathTree::region).toList());
        addCall(tree, step, open);
        if (!open) {
            return new Ends(id, id);
        }
        addBoundary(
                ends.out(),
                "end of " + tree.region().nameOf(step),
                below.get(0).region(),
                below.get(0).region().region().lastLine());
        for (PathTree callee : below) {
            if (below.size() == 1) {
                addRegion(callee, ends);
            } else {
                addBoundary(
                        callee.id(),
                        callee.region().name(),
                        callee.region(),
                        callee.region().region().line());
                join(id, callee.id(), List.of(), callee.region().entered());
                addRegion(callee, new Ends(callee.id(), ends.out()));
            }
        }
        return ends;
    }

    private static boolean hasMoreToShow(List<TakenRegion> callees) {
        return callees.size() > 1
                || callees.stream().anyMatch(callee -> !callee.steps().isEmpty());
    }

    private void addCall(PathTree tree, FlowInstruction step, boolean open) {
        TakenRegion region = tree.region();
        List<TakenRegion> callees = analysis.coverage().calleesOf(region, step);
        // A callee that is asked to open and has nothing below it is a recursion.
        boolean recursive = !callees.isEmpty()
                && (callees.equals(analysis.coverage().regionsOf(region.place()).subList(0, 1))
                        || (tree.below().containsKey(step) && tree.below(step).isEmpty()));
        boolean opens = open || (!recursive && !region.isOverLimit() && hasMoreToShow(callees));
        int tests = testsOf(tree, step).getCardinality();
        String target = ShortNames.withoutPackages(
                region.place().body().calls().get(step.value()).target());
        String sign = open ? "▾ " : "▸ ";
        String id = tree.idOf(step);
        nodes.put(
                id,
                new Node(
                        id,
                        (opens ? sign : "") + region.nameOf(step) + (recursive ? " ↻" : ""),
                        target + "\nCalled on line " + region.lineOf(step) + (recursive ? ", by recursion" : "")
                                + "\nOn a path of " + NumberFormats.count(tests, "test"),
                        tests == 0 ? State.UNTESTED : State.TESTED,
                        false,
                        0,
                        opens,
                        sourceOf(region, region.lineOf(step))));
    }

    private String join(String from, String to, List<Condition> conditions, RoaringBitmap tests) {
        String id = Edge.idOf(from, to);
        RoaringBitmap all = testsByEdge.computeIfAbsent(id, key -> new RoaringBitmap());
        all.or(tests);
        Edge first = edges.get(id);
        String tooltip = conditions.stream().map(Condition::full).collect(Collectors.joining("\n"));
        edges.put(
                id,
                new Edge(
                        from,
                        to,
                        first == null ? label(conditions) : first.label(),
                        first == null ? tooltip : first.tooltip(),
                        all.isEmpty() ? State.UNTESTED : State.TESTED,
                        0));
        return id;
    }

    /** The last conditions are the ones that tell an edge from its neighbours. The tooltip has them all. */
    private static String label(List<Condition> conditions) {
        int hidden = Math.max(0, conditions.size() - MOST_LABEL_LINES);
        return (hidden > 0 ? "… " : "")
                + conditions.stream()
                        .skip(hidden)
                        .map(condition -> condition.inCode().length() <= LONGEST_LABEL
                                ? condition.inCode()
                                : Ascii.truncate(condition.brief(), LONGEST_LABEL, "…"))
                        .collect(Collectors.joining("\n"));
    }
}
