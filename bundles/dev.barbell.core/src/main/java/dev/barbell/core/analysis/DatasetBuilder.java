package dev.barbell.core.analysis;

import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.LearningAttribute;
import dev.barbell.model.reliability.MethodMetrics;
import dev.barbell.model.reliability.MethodPriorities;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.RootProximity;
import dev.barbell.predict.Dataset;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Turns one critical path into rows for the learners. */
public record DatasetBuilder(MethodPriorities priorities, CriticalPath path, String project, int number) {
    /** Those that no test runs are never on a path. */
    public List<MethodPriority> methodsThatRan() {
        return priorities.methods().stream()
                .filter(method -> method.calls() > 0)
                .toList();
    }

    public Dataset ofMethods() {
        return of(
                LearningAttribute.forMethods(new RootProximity(priorities.activity(), path.root())),
                methodsThatRan(),
                method -> path.methods().contains(method.key()) ? 1 : 0);
    }

    public Dataset ofVariables(List<PathVariable> variables, ToDoubleFunction<PathVariable> importance) {
        Map<String, MethodMetrics> metrics = priorities.methods().stream()
                .collect(Collectors.toMap(MethodPriority::key, MethodPriority::metrics, (first, second) -> first));
        return of(LearningAttribute.forVariables(priorities.activity(), metrics), variables, importance);
    }

    /** Six digits keep a model small. */
    private <T> Dataset of(List<LearningAttribute<T>> attributes, List<T> subjects, ToDoubleFunction<T> label) {
        DoubleUnaryOperator round =
                value -> BigDecimal.valueOf(value).round(new MathContext(6)).doubleValue();
        return new Dataset(
                attributes.stream().map(LearningAttribute::name).toList(),
                subjects.stream()
                        .map(subject -> new Dataset.Row(
                                project,
                                number,
                                attributes.stream()
                                        .map(attribute -> round.applyAsDouble(attribute.of(subject)))
                                        .toList(),
                                round.applyAsDouble(label.applyAsDouble(subject))))
                        .toList());
    }
}
