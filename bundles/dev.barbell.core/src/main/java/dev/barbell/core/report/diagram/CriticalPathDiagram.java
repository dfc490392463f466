package dev.barbell.core.report.diagram;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.CriticalPath.Flow;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The methods of a critical path that are nearest to its root.
 *
 * @param caption says what is shown and what is left out
 */
public record CriticalPathDiagram(Diagram diagram, String caption) {
    public static final int FEW = 16;

    private static final int NAMES_SHOWN = 2;
    private static final List<Diagram.Key> LEGEND = List.of(
            new Diagram.Key(Diagram.State.PLAIN, "data, named by what carries it"),
            new Diagram.Key(null, "rounded: the root"),
            new Diagram.Key(null, "larger and more orange: higher priority"));

    /** Each method has the flow by which it is nearest to the root. */
    public static CriticalPathDiagram of(CriticalPath path, List<MethodPriority> methods, int most) {
        Map<String, MethodPriority> byKey = methods.stream()
                .collect(Collectors.toMap(MethodPriority::key, method -> method, (first, second) -> first));
        ToDoubleFunction<String> priority = key -> Optional.ofNullable(byKey.get(key))
                .map(MethodPriority::priority)
                .orElse(0.0);
        ListMultimap<String, Flow> into = Multimaps.index(path.flows(), Flow::to);
        List<String> shown = new ArrayList<>(List.of(path.root().key()));
        List<Flow> flows = new ArrayList<>();
        for (int next = 0; next < shown.size(); next++) {
            for (Flow flow : into.get(shown.get(next)).stream()
                    .sorted(Comparator.comparingDouble(each -> -priority.applyAsDouble(each.from())))
                    .toList()) {
                if (shown.size() < most && !shown.contains(flow.from())) {
                    shown.add(flow.from());
                    flows.add(flow);
                }
            }
        }
        double highest = shown.stream().mapToDouble(priority).max().orElse(0);
        Diagram diagram = new Diagram(
                shown.stream()
                        .map(key -> node(
                                key,
                                byKey.get(key),
                                highest,
                                key.equals(path.root().key())))
                        .toList(),
                flows.stream().map(CriticalPathDiagram::edge).toList(),
                LEGEND,
                false);
        return new CriticalPathDiagram(
                diagram,
                (shown.size() < path.methods().size() ? "The " + shown.size() + " nearest of " : "")
                        + NumberFormats.count(path.methods().size(), "method") + ", each with its shortest way to "
                        + ShortNames.ofMethod(path.root().key()) + ".");
    }

    private static Diagram.Node node(String key, @Nullable MethodPriority method, double highest, boolean isRoot) {
        double priority = method == null ? 0 : method.priority();
        return new Diagram.Node(
                key,
                ShortNames.ofMethod(key),
                ShortNames.withoutPackages(key) + (method == null ? "" : "\nPriority " + NumberFormats.risk(priority)),
                Diagram.State.PLAIN,
                isRoot,
                highest == 0 ? 0 : Math.sqrt(priority / highest),
                false,
                new Diagram.Source(
                        key.substring(0, key.indexOf('#')),
                        method == null ? 0 : method.place().body().line()));
    }

    private static Diagram.Edge edge(Flow flow) {
        String label = Joiner.on(", ").join(Iterables.limit(flow.carried(), NAMES_SHOWN))
                + (flow.carried().size() > NAMES_SHOWN ? ", …" : "");
        return new Diagram.Edge(
                flow.from(), flow.to(), label, Joiner.on(", ").join(flow.carried()), Diagram.State.PLAIN, 0);
    }
}
