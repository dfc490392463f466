package dev.barbell.model.reliability;

import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How likely a fault is to strike a method as it runs, and how far it can spread from there. */
public record MethodPriority(
        StaticAnalysis.Routine routine,
        Place place,
        MethodMetrics metrics,
        long calls,
        double execution,
        double corruption,
        int propagation) {
    /** The size of a plain setter. */
    private static final int ACCESSOR_BYTES = 6;

    public String key() {
        return routine.key();
    }

    public String className() {
        return key().substring(0, key().indexOf('#'));
    }

    /** Whether a line of its file is one of its own. */
    public boolean spans(int line) {
        return line >= place.body().line() && line < place.body().line() + metrics.lines();
    }

    public double effectiveLines() {
        return (double) metrics.logicalLines() * calls;
    }

    /** Whether it does no more than get or set a value, so that there is nothing in it to guard. */
    public boolean isAccessor() {
        return metrics.bytecodeSize() <= ACCESSOR_BYTES
                && place.body().calls().isEmpty()
                && key().matches(".*#(\\w+\\(\\)|set\\w+\\([^,]+\\))");
    }

    public double priority() {
        return execution * corruption * propagation;
    }

    /** The highest first, and equals by name. Accessors come after the other methods that a test runs. */
    static List<MethodPriority> of(StaticAnalysis staticAnalysis, ExecutionProfile activity) {
        int[] propagation = activity.network().propagation();
        List<MethodPriority> counted = new ArrayList<>();
        for (StaticAnalysis.Routine routine : staticAnalysis.routines()) {
            if (routine.metrics() != null && !activity.bodiesOf(routine).isEmpty()) {
                Place place = activity.bodiesOf(routine).get(0);
                counted.add(new MethodPriority(
                        routine,
                        place,
                        routine.metrics(),
                        activity.count(List.of(place.firstCounter())),
                        0,
                        0,
                        propagation[place.method()]));
            }
        }
        double lines =
                counted.stream().mapToDouble(MethodPriority::effectiveLines).sum();
        double bytes = counted.stream()
                .mapToDouble(method -> method.metrics.bytecodeSize())
                .sum();
        return counted.stream()
                .map(method -> new MethodPriority(
                        method.routine,
                        method.place,
                        method.metrics,
                        method.calls,
                        Ratio.of(method.effectiveLines(), lines),
                        Ratio.of(method.metrics.bytecodeSize(), bytes),
                        method.propagation))
                .sorted(Comparator.comparing((MethodPriority method) -> method.calls == 0)
                        .thenComparing(MethodPriority::isAccessor)
                        .thenComparing(MethodPriority::priority, Comparator.reverseOrder())
                        .thenComparing(MethodPriority::key))
                .toList();
    }
}
