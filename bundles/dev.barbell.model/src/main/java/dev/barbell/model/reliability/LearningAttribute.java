package dev.barbell.model.reliability;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A named figure of a method or a variable. The names are those of the exports and of stored models. */
public record LearningAttribute<T>(String name, ToDoubleFunction<T> value) {
    public static final String FAULT_PROBABILITY = "faultProbability";

    private static final List<LearningAttribute<MethodMetrics>> OF_METRICS = List.of(
            new LearningAttribute<>("distinctOperators", MethodMetrics::distinctOperators),
            new LearningAttribute<>("distinctOperands", MethodMetrics::distinctOperands),
            new LearningAttribute<>("operators", MethodMetrics::operators),
            new LearningAttribute<>("operands", MethodMetrics::operands),
            new LearningAttribute<>("vocabulary", MethodMetrics::vocabulary),
            new LearningAttribute<>("length", MethodMetrics::length),
            new LearningAttribute<>("volume", MethodMetrics::volume),
            new LearningAttribute<>("difficulty", MethodMetrics::difficulty),
            new LearningAttribute<>("effort", MethodMetrics::effort),
            new LearningAttribute<>("intelligentContent", MethodMetrics::intelligentContent),
            new LearningAttribute<>("mcCabe", MethodMetrics::mcCabe),
            new LearningAttribute<>("largestNesting", MethodMetrics::largestNesting),
            new LearningAttribute<>("meanNesting", MethodMetrics::meanNesting),
            new LearningAttribute<>("lines", MethodMetrics::lines),
            new LearningAttribute<>("logicalLines", MethodMetrics::logicalLines),
            new LearningAttribute<>("branchShare", MethodMetrics::branchShare),
            new LearningAttribute<>("commentShare", MethodMetrics::commentShare),
            new LearningAttribute<>("bytecodeSize", MethodMetrics::bytecodeSize));

    public static final List<LearningAttribute<MethodPriority>> OF_METHODS = Stream.concat(
                    OF_METRICS.stream().map(each -> each.<MethodPriority>on(MethodPriority::metrics)),
                    Stream.<LearningAttribute<MethodPriority>>of(
                            new LearningAttribute<>("calls", method -> (double) method.calls()),
                            new LearningAttribute<>("effectiveLines", MethodPriority::effectiveLines),
                            new LearningAttribute<>("execution", MethodPriority::execution),
                            new LearningAttribute<>("corruption", MethodPriority::corruption),
                            new LearningAttribute<>("propagation", MethodPriority::propagation),
                            new LearningAttribute<>("priority", MethodPriority::priority)))
            .toList();

    public static final List<LearningAttribute<PathVariable>> OF_VARIABLES = List.of(
            new LearningAttribute<>("size", each -> each.variable().size()),
            new LearningAttribute<>("reads", PathVariable::reads),
            new LearningAttribute<>("writes", PathVariable::writes),
            new LearningAttribute<>("affects", PathVariable::affects),
            new LearningAttribute<>("affectedBy", PathVariable::affectedBy),
            new LearningAttribute<>("methods", PathVariable::methods),
            new LearningAttribute<>("accesses", each -> (double) each.accesses()),
            new LearningAttribute<>(FAULT_PROBABILITY, PathVariable::faultProbability));

    /** What stage one of the prediction knows of a method. */
    public static List<LearningAttribute<MethodPriority>> forMethods(RootProximity nearness) {
        return Stream.concat(
                        OF_METHODS.stream(),
                        Stream.<LearningAttribute<MethodPriority>>of(
                                new LearningAttribute<>("callsToRoot", nearness::callsToRoot),
                                new LearningAttribute<>("callsFromRoot", nearness::callsFromRoot),
                                new LearningAttribute<>("distance", nearness::distance),
                                new LearningAttribute<>("sharedTests", nearness::sharedTests),
                                new LearningAttribute<>("fieldsWritten", nearness::fieldsWritten),
                                new LearningAttribute<>("handOversToRoot", nearness::handOversToRoot),
                                new LearningAttribute<>(
                                        "returnsValue",
                                        method -> method.place().body().returnsValue() ? 1 : 0),
                                new LearningAttribute<>(
                                        "parameters",
                                        method -> method.place().body().parameters())))
                .toList();
    }

    /**
     * What stage two knows of a variable. {@code metricsOf} gives those of a method by its key, and nothing for a
     * field's.
     */
    public static List<LearningAttribute<PathVariable>> forVariables(
            ExecutionProfile activity, Map<String, MethodMetrics> metricsOf) {
        MethodMetrics none = new MethodMetrics(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        return Stream.of(
                        OF_VARIABLES.stream(),
                        Stream.<LearningAttribute<PathVariable>>of(
                                flag("isField", each -> each.kind() == Variable.Kind.FIELD),
                                flag("isParameter", each -> each.kind() == Variable.Kind.PARAMETER),
                                flag("isArray", each -> each.type().endsWith("]")),
                                flag("isBoolean", each -> each.type().equals("boolean")),
                                flag("isFloating", each -> each.type().matches("(double|float)(\\[])*")),
                                flag(
                                        "isObject",
                                        each -> !each.type()
                                                .matches(
                                                        "(boolean|byte|char|short|int|long|float|double|String)(\\[])*")),
                                new LearningAttribute<>(
                                        "tests",
                                        each -> activity.testsOf(each.readCounters())
                                                .size())),
                        OF_METRICS.stream()
                                .filter(each -> Set.of("volume", "difficulty", "mcCabe", "largestNesting")
                                        .contains(each.name))
                                .map(each -> each.<PathVariable>on(variable -> metricsOf.getOrDefault(
                                        variable.variable().method(), none))))
                .flatMap(Function.identity())
                .toList();
    }

    private static LearningAttribute<PathVariable> flag(String name, Predicate<Variable> holds) {
        return new LearningAttribute<>(name, each -> holds.test(each.variable()) ? 1 : 0);
    }

    private <U> LearningAttribute<U> on(Function<U, T> part) {
        return new LearningAttribute<>(name, whole -> of(part.apply(whole)));
    }

    public double of(T subject) {
        return value.applyAsDouble(subject);
    }
}
