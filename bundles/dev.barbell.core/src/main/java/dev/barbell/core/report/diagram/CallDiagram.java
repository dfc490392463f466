package dev.barbell.core.report.diagram;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.Node;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.paths.CallCoverage;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.TrivialCode;
import dev.barbell.model.text.NumberFormats;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The function-call graph from an entry method: each method is one box, and an edge is tested if a test made the call.
 */
public final class CallDiagram {
    /** A graph opens as deep as it can with no more boxes than this. */
    private static final int FEW_NODES = 12;

    private static final int ONE_LINE = 28;

    private static final List<Diagram.Key> LEGEND = List.of(
            new Diagram.Key(State.TESTED, "a test makes the call"),
            new Diagram.Key(State.UNTESTED, "none does"),
            new Diagram.Key(null, "▸ opens"));

    private final RecordingAnalysis analysis;
    private final Place entry;
    private final Set<String> open = new HashSet<>();
    private final List<CallCoverage.Call> calls;

    /** {@code opening} is asked with the id of each callee's box. */
    public CallDiagram(RecordingAnalysis analysis, Place entry, PathTree.Opening opening) {
        this.analysis = analysis;
        this.entry = entry;
        calls = analysis.calls()
                .callsBelow(entry, (callee, depth) -> opening.isOpen(idOf(callee), depth) && open.add(idOf(callee)));
    }

    /** The ids of the boxes that are best open at first. */
    public static Set<String> boxesToOpen(RecordingAnalysis analysis, Place entry) {
        Set<String> fitting = Set.of();
        for (int depth = 1; depth < FEW_NODES; depth++) {
            CallDiagram deeper = new CallDiagram(analysis, entry, PathTree.Opening.toDepth(depth));
            if (deeper.methodsIn(deeper.drawn()).size() > FEW_NODES) {
                break;
            }
            fitting = deeper.open;
        }
        return fitting;
    }

    private static String idOf(Place method) {
        return Integer.toString(method.index());
    }

    /** All of them, the nearest to the entry first. */
    public List<CallCoverage.Call> calls() {
        return calls;
    }

    /** An accessor is drawn only where no test calls it. */
    private boolean isDrawn(CallCoverage.Call call) {
        TrivialCode trivial = new TrivialCode(analysis.recording().program());
        return call.tests().isEmpty()
                || !(trivial.isAccessor(call.callee()) || trivial.isPredicate(call.callee()))
                || !analysis.calls().callsFrom(call.callee()).isEmpty();
    }

    private List<CallCoverage.Call> drawn() {
        return calls.stream().filter(this::isDrawn).toList();
    }

    private Collection<Place> methodsIn(List<CallCoverage.Call> drawn) {
        Map<Integer, Place> methods = new LinkedHashMap<>(Map.of(entry.index(), entry));
        drawn.forEach(call -> methods.putIfAbsent(call.callee().index(), call.callee()));
        return methods.values();
    }

    public String caption() {
        int hidden = calls.size() - drawn().size();
        return "From " + analysis.pathCoverage().names().of(entry) + ": " + NumberFormats.count(calls.size(), "call")
                + ", "
                + calls.stream().filter(call -> call.tests().isEmpty()).count() + " untested."
                + (hidden == 0 ? "" : " Not drawn: " + NumberFormats.count(hidden, "tested call") + " of accessors.");
    }

    public Diagram diagram() {
        List<CallCoverage.Call> drawn = drawn();
        Collection<Place> methods = methodsIn(drawn);
        analysis.settings().checkGraphSize(methods.size());
        return new Diagram(
                methods.stream().map(this::nodeOf).toList(),
                drawn.stream().map(CallDiagram::edgeOf).toList(),
                LEGEND,
                false);
    }

    /** The ids of the calls that a test made, and of their ends. */
    public Set<String> idsOf(int test) {
        return drawn().stream()
                .filter(call -> call.tests().contains(test))
                .map(CallDiagram::edgeOf)
                .flatMap(edge -> Stream.of(edge.id(), edge.from(), edge.to()))
                .collect(Collectors.toSet());
    }

    private static Edge edgeOf(CallCoverage.Call call) {
        return new Edge(
                idOf(call.caller()),
                idOf(call.callee()),
                "",
                "Called on line " + call.line() + " in "
                        + NumberFormats.count(call.tests().getCardinality(), "test"),
                call.tests().isEmpty() ? State.UNTESTED : State.TESTED,
                0);
    }

    /** A long name is broken after its class and before its parameters, as the graph runs from left to right. */
    private String labelOf(Place method) {
        String name = analysis.pathCoverage().names().of(method);
        return name.length() <= ONE_LINE
                ? name
                : name.replaceFirst("\\.(?=\\p{Ll})", "\n.").replaceFirst(" ?\\((?!\\))", "\n(");
    }

    private Node nodeOf(Place method) {
        boolean isEntry = method.index() == entry.index();
        boolean opens = !isEntry && analysis.calls().callsFrom(method).stream().anyMatch(this::isDrawn);
        boolean neverRuns = analysis.pathCoverage().regionsOf(method).stream()
                .limit(1)
                .anyMatch(region -> region.entered().isEmpty());
        return new Node(
                idOf(method),
                (opens ? PathNodes.sign(open.contains(idOf(method))) : "") + labelOf(method),
                ShortNames.withoutPackages(method.body().key()) + (neverRuns ? "\nNo test runs it" : ""),
                neverRuns ? State.UNTESTED : State.PLAIN,
                isEntry,
                0,
                opens,
                new Diagram.Source(
                        analysis.recording()
                                .program()
                                .methods()
                                .get(method.method())
                                .className(),
                        method.body().line()));
    }
}
