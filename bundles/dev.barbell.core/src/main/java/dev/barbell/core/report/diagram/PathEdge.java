package dev.barbell.core.report.diagram;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.barbell.core.report.diagram.Diagram.Edge;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.program.Condition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** An edge of a {@link PathDiagram} while it collects the ways that it stands for. The first way labels it. */
final class PathEdge {
    private static final int LONGEST_CODE = 28;
    private static final int WAYS_IN_TOOLTIP = 4;

    private final String from;
    private final String to;
    private final State state;
    private final Set<List<Condition>> ways = new LinkedHashSet<>();
    private final RoaringBitmap tests = new RoaringBitmap();
    private List<Condition> untaken = List.of();

    PathEdge(String from, String to, State state) {
        this.from = from;
        this.to = to;
        this.state = state;
    }

    /** {@code newOutcomes} are those of the conditions that no test takes. */
    void add(List<Condition> conditions, List<Condition> newOutcomes, RoaringBitmap taking) {
        untaken = ways.isEmpty() ? newOutcomes : untaken;
        ways.add(conditions);
        tests.or(taking);
    }

    String id() {
        return Edge.idOf(from, to, state);
    }

    RoaringBitmap tests() {
        return tests;
    }

    /** Each gets the fewest conditions that tell it from the others which leave its node. */
    static List<Edge> labelled(Collection<PathEdge> edges) {
        ListMultimap<String, PathEdge> leaving = Multimaps.index(edges, edge -> edge.from);
        return edges.stream()
                .map(edge -> new Edge(
                        edge.from,
                        edge.to,
                        edge.label(leaving.get(edge.from).stream()
                                .filter(other -> !other.equals(edge))
                                .toList()),
                        edge.tooltip(),
                        edge.state,
                        0))
                .toList();
    }

    private String label(List<PathEdge> others) {
        List<Condition> way = ways.iterator().next();
        List<Condition> shown = untaken.stream().limit(1).toList();
        if (shown.isEmpty()) {
            Set<Condition> telling = new HashSet<>();
            List<List<Condition>> alike = new ArrayList<>(
                    others.stream().map(other -> other.ways.iterator().next()).toList());
            for (Condition condition : Lists.reverse(way)) {
                if (telling.size() < 2 && alike.removeIf(other -> !other.contains(condition))) {
                    telling.add(condition);
                }
            }
            shown = way.stream().filter(telling::contains).toList();
        }
        return shown.stream().map(condition -> condition.inCode(LONGEST_CODE)).collect(Collectors.joining("\n"))
                + (ways.size() > 1 && !shown.isEmpty() ? ", or …" : "");
    }

    private String tooltip() {
        return ways.stream()
                        .limit(WAYS_IN_TOOLTIP)
                        .map(way -> way.stream().map(Condition::full).collect(Collectors.joining("\n")))
                        .collect(Collectors.joining("\nor\n"))
                + (ways.size() > WAYS_IN_TOOLTIP ? "\nor " + (ways.size() - WAYS_IN_TOOLTIP) + " more" : "");
    }
}
