package dev.barbell.core.report.diagram;

import com.google.common.base.Ascii;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** An edge of a {@link PathDiagram} while it collects the ways that it stands for. The first way labels it. */
final class PathEdge {
    private static final int LONGEST_CODE = 28;
    private static final int ONE_LINE = 20;
    private static final Pattern QUALIFIER =
            Pattern.compile("(?<![\\w.\"])(\\p{Lu}\\w*\\.)+(?=\\p{Lu}[\\p{Lu}\\d_]+\\b)");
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
        Set<Condition> telling = new HashSet<>(untaken.stream().limit(1).toList());
        List<List<Condition>> alike = new ArrayList<>(others.stream()
                .map(other -> other.ways.iterator().next())
                .filter(other -> other.containsAll(telling))
                .toList());
        for (Condition condition : Lists.reverse(way)) {
            if (telling.size() < 2 && alike.removeIf(other -> !other.contains(condition))) {
                telling.add(condition);
            }
        }
        List<String> lines = way.stream()
                .filter(telling::contains)
                .map(condition -> condition.inCode(PathEdge::shortened))
                .toList();
        return String.join("\n", lines) + (ways.size() > 1 && !lines.isEmpty() ? ", or …" : "");
    }

    /** Breaks a long label of one line before its outcome. Labels stand side by side, so they set a graph's width. */
    static Edge narrowed(Edge edge) {
        String label = edge.label();
        return label.length() <= ONE_LINE || label.contains("\n")
                ? edge
                : new Edge(
                        edge.from(),
                        edge.to(),
                        label.replaceFirst("(.*) (is|has|catches) ", "$1\n$2 "),
                        edge.tooltip(),
                        edge.state(),
                        edge.weight());
    }

    private static String shortened(String code) {
        return Ascii.truncate(withoutQualifiers(code), LONGEST_CODE, "…");
    }

    /** From {@code Token.Type.INVALID} makes {@code INVALID}. */
    static String withoutQualifiers(String code) {
        return QUALIFIER.matcher(code).replaceAll("");
    }

    private String tooltip() {
        return ways.stream()
                        .limit(WAYS_IN_TOOLTIP)
                        .map(way -> way.stream().map(Condition::full).collect(Collectors.joining("\n")))
                        .collect(Collectors.joining("\nor\n"))
                + (ways.size() > WAYS_IN_TOOLTIP ? "\nor " + (ways.size() - WAYS_IN_TOOLTIP) + " more" : "");
    }
}
