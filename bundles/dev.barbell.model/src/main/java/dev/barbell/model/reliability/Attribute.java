package dev.barbell.model.reliability;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A named figure of a method or a variable. The names are those of the exports and of stored models. */
public record Attribute<T>(String name, ToDoubleFunction<T> value) {
    public static final String FAULT_PROBABILITY = "faultProbability";

    private static final List<Attribute<Metrics>> OF_METRICS = List.of(
            new Attribute<>("distinctOperators", Metrics::distinctOperators),
            new Attribute<>("distinctOperands", Metrics::distinctOperands),
            new Attribute<>("operators", Metrics::operators),
            new Attribute<>("operands", Metrics::operands),
            new Attribute<>("vocabulary", Metrics::vocabulary),
            new Attribute<>("length", Metrics::length),
            new Attribute<>("volume", Metrics::volume),
            new Attribute<>("difficulty", Metrics::difficulty),
            new Attribute<>("effort", Metrics::effort),
            new Attribute<>("intelligentContent", Metrics::intelligentContent),
            new Attribute<>("mcCabe", Metrics::mcCabe),
            new Attribute<>("largestNesting", Metrics::largestNesting),
            new Attribute<>("meanNesting", Metrics::meanNesting),
            new Attribute<>("lines", Metrics::lines),
            new Attribute<>("logicalLines", Metrics::logicalLines),
            new Attribute<>("branchShare", Metrics::branchShare),
            new Attribute<>("commentShare", Metrics::commentShare),
            new Attribute<>("bytecodeSize", Metrics::bytecodeSize));

    public static final List<Attribute<MethodPriority>> OF_METHODS = Stream.concat(
                    OF_METRICS.stream().map(each -> each.<MethodPriority>on(MethodPriority::metrics)),
                    Stream.<Attribute<MethodPriority>>of(
                            new Attribute<>("calls", method -> (double) method.calls()),
                            new Attribute<>("effectiveLines", MethodPriority::effectiveLines),
                            new Attribute<>("execution", MethodPriority::execution),
                            new Attribute<>("corruption", MethodPriority::corruption),
                            new Attribute<>("propagation", MethodPriority::propagation),
                            new Attribute<>("priority", MethodPriority::priority)))
            .toList();

    public static final List<Attribute<PathVariable>> OF_VARIABLES = List.of(
            new Attribute<>("size", each -> each.variable().size()),
            new Attribute<>("reads", PathVariable::reads),
            new Attribute<>("writes", PathVariable::writes),
            new Attribute<>("affects", PathVariable::affects),
            new Attribute<>("affectedBy", PathVariable::affectedBy),
            new Attribute<>("methods", PathVariable::methods),
            new Attribute<>("accesses", each -> (double) each.accesses()),
            new Attribute<>(FAULT_PROBABILITY, PathVariable::faultProbability));

    /** What stage one of the prediction knows of a method. */
    public static List<Attribute<MethodPriority>> forMethods(Nearness nearness) {
        return Stream.concat(
                        OF_METHODS.stream(),
                        Stream.<Attribute<MethodPriority>>of(
                                new Attribute<>("callsToRoot", nearness::callsToRoot),
                                new Attribute<>("callsFromRoot", nearness::callsFromRoot),
                                new Attribute<>("distance", nearness::distance),
                                new Attribute<>("sharedTests", nearness::sharedTests),
                                new Attribute<>("fieldsWritten", nearness::fieldsWritten),
                                new Attribute<>("handOversToRoot", nearness::handOversToRoot),
                                new Attribute<>(
                                        "returnsValue",
                                        method -> method.place().body().returnsValue() ? 1 : 0),
                                new Attribute<>(
                                        "parameters",
                                        method -> method.place().body().parameters())))
                .toList();
    }

    /**
     * What stage two knows of a variable. {@code metricsOf} gives those of a method by its key, and nothing for a
     * field's.
     */
    public static List<Attribute<PathVariable>> forVariables(Activity activity, Map<String, Metrics> metricsOf) {
        Metrics none = new Metrics(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        return Stream.of(
                        OF_VARIABLES.stream(),
                        Stream.<Attribute<PathVariable>>of(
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
                                new Attribute<>(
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

    private static Attribute<PathVariable> flag(String name, Predicate<Variable> holds) {
        return new Attribute<>(name, each -> holds.test(each.variable()) ? 1 : 0);
    }

    private <U> Attribute<U> on(Function<U, T> part) {
        return new Attribute<>(name, whole -> of(part.apply(whole)));
    }

    public double of(T subject) {
        return value.applyAsDouble(subject);
    }
}
