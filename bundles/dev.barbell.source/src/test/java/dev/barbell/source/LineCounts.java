package dev.barbell.source;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Spells what was counted on each line of a file as the target programs' comments do: {@code runs 3 1} for its
 * statements, {@code true 1, false 2} for each of its conditionals from left to right and from the outside in, and
 * {@code arms 2 0} for a switch.
 */
final class LineCounts {
    private record Condition(int column, int order, String text) {}

    private final Map<Integer, List<String>> statements = new HashMap<>();
    private final Map<Integer, List<Condition>> conditions = new HashMap<>();
    private final Map<Integer, String> switches = new HashMap<>();
    private final Trace trace;

    LineCounts(Program program, String className, Trace trace) {
        this.trace = trace;
        program.places().stream()
                .filter(place -> place.file().path().endsWith("/" + className + ".java"))
                .forEach(this::add);
    }

    private void add(Place place) {
        for (Body.Statement statement : place.body().statements()) {
            statements
                    .computeIfAbsent(statement.line(), line -> new ArrayList<>())
                    .add(sum(place, List.of(statement.counter())));
        }
        for (Body.Conditional each : place.body().conditionals()) {
            List<Condition> onLine = conditions.computeIfAbsent(each.line(), line -> new ArrayList<>());
            String text = "true " + sum(place, each.whenTrue()) + ", false " + sum(place, each.whenFalse());
            onLine.add(new Condition(each.column(), -onLine.size(), text));
        }
        for (Body.Switch choice : place.body().switches()) {
            switches.put(
                    choice.line(),
                    choice.arms().stream()
                            .map(arm -> sum(place, List.of(arm.counter())))
                            .collect(Collectors.joining(" ", "arms ", "")));
        }
    }

    private String sum(Place place, List<Integer> counters) {
        return Long.toString(counters.stream()
                .mapToLong(counter -> trace.count(place.firstCounter() + counter))
                .sum());
    }

    /** The counts of the kind that {@code claim} is about. */
    String like(String claim, int line) {
        if (claim.startsWith("runs")) {
            return "runs " + String.join(" ", statements.getOrDefault(line, List.of("never")));
        } else if (claim.startsWith("arms")) {
            return switches.getOrDefault(line, "no switch");
        }
        return conditions.getOrDefault(line, List.of(new Condition(0, 0, "no conditional"))).stream()
                .sorted(Comparator.comparingInt(Condition::column).thenComparingInt(Condition::order))
                .map(Condition::text)
                .collect(Collectors.joining("; "));
    }
}
