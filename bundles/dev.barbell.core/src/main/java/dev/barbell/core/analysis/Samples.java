package dev.barbell.core.analysis;

import dev.barbell.model.reliability.Attribute;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.Metrics;
import dev.barbell.model.reliability.Nearness;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.Priorities;
import dev.barbell.predict.Sample;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Turns one critical path into rows for the learners. */
public record Samples(Priorities priorities, CriticalPath path, String project, int number) {
    /** Those that no test runs are never on a path. */
    public List<MethodPriority> methodsThatRan() {
        return priorities.methods().stream()
                .filter(method -> method.calls() > 0)
                .toList();
    }

    public Sample ofMethods() {
        return of(
                Attribute.forMethods(new Nearness(priorities.activity(), path.root())),
                methodsThatRan(),
                method -> path.methods().contains(method.key()) ? 1 : 0);
    }

    public Sample ofVariables(List<PathVariable> variables, ToDoubleFunction<PathVariable> importance) {
        Map<String, Metrics> metrics = priorities.methods().stream()
                .collect(Collectors.toMap(MethodPriority::key, MethodPriority::metrics, (first, second) -> first));
        return of(Attribute.forVariables(priorities.activity(), metrics), variables, importance);
    }

    /** Six digits keep a model small. */
    private <T> Sample of(List<Attribute<T>> attributes, List<T> subjects, ToDoubleFunction<T> label) {
        DoubleUnaryOperator round =
                value -> BigDecimal.valueOf(value).round(new MathContext(6)).doubleValue();
        return new Sample(
                attributes.stream().map(Attribute::name).toList(),
                subjects.stream()
                        .map(subject -> new Sample.Row(
                                project,
                                number,
                                attributes.stream()
                                        .map(attribute -> round.applyAsDouble(attribute.of(subject)))
                                        .toList(),
                                round.applyAsDouble(label.applyAsDouble(subject))))
                        .toList());
    }
}
