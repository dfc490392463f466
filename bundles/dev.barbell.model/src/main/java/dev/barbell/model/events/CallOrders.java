package dev.barbell.model.events;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.EntryCalls;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The orders in which the tests call one class's methods. It counts only the methods that some test calls.
 *
 * @param made how many of the {@code possible} pairs or triples occur
 * @param missing the riskiest of the others
 */
public record CallOrders(String className, double risk, int methods, long possible, long made, List<Missing> missing) {
    /** {@code field} is one that the last call reads and an earlier one writes, or empty. */
    public record Missing(List<String> calls, String field, int complexity) {
        private static final Comparator<Missing> BY_RISK = Comparator.<Missing, Boolean>comparing(
                        missing -> !missing.field().isEmpty())
                .thenComparingInt(Missing::complexity);

        public String inWords() {
            String last = calls.get(calls.size() - 1);
            return "nothing calls " + last + " after " + String.join(" and then ", calls.subList(0, calls.size() - 1));
        }
    }

    /** Classes where order can matter come first, then the riskiest. Each has at most {@code most} missing. */
    public static List<CallOrders> of(
            EventWeights weights, int size, Map<String, Double> riskByClass, Predicate<String> classes, int most) {
        Program program = weights.program();
        Map<String, Set<List<Integer>>> sequences = new TreeMap<>();
        for (TestWeight test : weights.tests()) {
            for (EntryCalls events : test.events()) {
                IntStream.of(EventWeights.bodiesOf(events))
                        .mapToObj(program.places()::get)
                        .filter(place -> isNamedMethod(program, place))
                        .collect(Collectors.groupingBy(
                                place -> program.methods().get(place.method()).className(),
                                Collectors.mapping(Place::method, Collectors.toList())))
                        .forEach((className, methods) -> sequences
                                .computeIfAbsent(className, same -> new HashSet<>())
                                .add(methods));
            }
        }
        return sequences.entrySet().stream()
                .filter(entry -> classes.test(entry.getKey()))
                .map(entry -> of(
                        program,
                        entry.getKey(),
                        riskByClass.getOrDefault(entry.getKey(), 0.0),
                        entry.getValue(),
                        size,
                        most))
                .sorted(Comparator.comparing(CallOrders::missesAFlow)
                        .thenComparingDouble(CallOrders::risk)
                        .reversed())
                .toList();
    }

    private static boolean isNamedMethod(Program program, Place place) {
        Method method = program.methods().get(place.method());
        return place.body().key().equals(method.key()) && !method.signature().startsWith(Method.CONSTRUCTOR);
    }

    private static CallOrders of(
            Program program, String className, double risk, Set<List<Integer>> sequences, int size, int most) {
        Set<Long> made = new HashSet<>();
        sequences.forEach(methods -> EventTuples.addAll(Ints.toArray(methods), size, made));
        List<Integer> called =
                sequences.stream().flatMap(List::stream).distinct().sorted().toList();
        Map<Integer, String> names = namesOf(program, called);
        List<List<Integer>> all = Lists.cartesianProduct(Collections.nCopies(size, called));
        List<Missing> missing = all.stream()
                .filter(tuple -> !made.contains(EventTuples.of(tuple)))
                .map(tuple -> missing(
                        Lists.transform(tuple, program.methods()::get),
                        Lists.transform(tuple, method -> names.getOrDefault(method, ""))))
                .collect(Comparators.greatest(
                        most, Missing.BY_RISK.thenComparing(Missing::inWords, Comparator.reverseOrder())));
        return new CallOrders(className, risk, called.size(), all.size(), made.size(), missing);
    }

    /** With parameters only to tell overloads apart. */
    private static Map<Integer, String> namesOf(Program program, List<Integer> methods) {
        Function<Integer, String> whole = method ->
                ShortNames.withoutPackages(program.methods().get(method).signature());
        Function<Integer, String> simple = whole.andThen(signature -> signature.substring(0, signature.indexOf('(')));
        Map<String, Long> uses = methods.stream().collect(Collectors.groupingBy(simple, Collectors.counting()));
        return methods.stream()
                .collect(Collectors.toMap(
                        method -> method,
                        method -> (uses.getOrDefault(simple.apply(method), 0L) > 1 ? whole : simple).apply(method)));
    }

    private static Missing missing(List<Method> calls, List<String> names) {
        String field = "";
        int complexity = calls.get(calls.size() - 1).complexity();
        for (Method earlier : calls.subList(0, calls.size() - 1)) {
            complexity += earlier.complexity();
            for (String written : earlier.writes()) {
                if (field.isEmpty() && calls.get(calls.size() - 1).reads().contains(written)) {
                    field = written.substring(written.indexOf('#') + 1);
                }
            }
        }
        return new Missing(names, field, complexity);
    }

    private boolean missesAFlow() {
        return !missing.isEmpty() && !missing.get(0).field().isEmpty();
    }
}
