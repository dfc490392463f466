package dev.barbell.model.reliability;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.barbell.model.reliability.Dependences.Dependence;
import dev.barbell.model.reliability.Dependences.Use;
import dev.barbell.model.reliability.StaticAnalysis.Access;
import dev.barbell.model.reliability.StaticAnalysis.Routine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The backward slice from one method's variables.
 *
 * @param methods the keys of those that compute a part of it
 * @param variables the likeliest to be struck first
 */
public record CriticalPath(MethodPriority root, Set<String> methods, List<Flow> flows, List<PathVariable> variables) {
    /** What one method of the path hands to another: the names of variables, or {@link #RESULT}. */
    public record Flow(String from, String to, SortedSet<String> carried) {}

    public static final String RESULT = "result";

    static CriticalPath from(MethodPriority root, Dependences dependences) {
        RoaringBitmap own = RoaringBitmap.bitmapOf(root.routine().accesses().stream()
                .mapToInt(Access::value)
                .filter(value -> dependences.variable(value) != null && dependences.accessesOf(value) > 0)
                .toArray());
        RoaringBitmap slice = dependences.closure(own.stream(), value -> true);
        Set<String> methods = new TreeSet<>(Set.of(root.key()));
        Table<String, String, SortedSet<String>> carried = TreeBasedTable.create();
        own.stream().forEach(value -> carry(value, root.routine(), dependences, carried));
        for (int value : slice) {
            for (Dependence dependence : dependences.of(value)) {
                methods.add(dependence.routine().key());
                dependences
                        .sourcesOf(dependence)
                        .forEach(source -> carry(source, dependence.routine(), dependences, carried));
            }
        }
        return new CriticalPath(
                root,
                methods,
                carried.cellSet().stream()
                        .map(cell -> new Flow(cell.getRowKey(), cell.getColumnKey(), cell.getValue()))
                        .toList(),
                variablesOf(slice, own, dependences));
    }

    private static void carry(
            int value, Routine user, Dependences dependences, Table<String, String, SortedSet<String>> carried) {
        Variable variable = dependences.variable(value);
        for (Dependence origin : dependences.of(value)) {
            if (!origin.routine().key().equals(user.key())) {
                carried.row(origin.routine().key())
                        .computeIfAbsent(user.key(), key -> new TreeSet<>())
                        .add(variable == null ? RESULT : variable.name());
            }
        }
    }

    private static List<PathVariable> variablesOf(RoaringBitmap slice, RoaringBitmap own, Dependences dependences) {
        IntPredicate nameless = value -> dependences.variable(value) == null;
        Map<Integer, Variable> named = slice.stream()
                .filter(nameless.negate())
                .boxed()
                .collect(
                        Collectors.toMap(value -> value, value -> Objects.requireNonNull(dependences.variable(value))));
        SetMultimap<Integer, Integer> affectedBy = HashMultimap.create();
        for (int value : named.keySet()) {
            dependences.closure(dependences.sourcesOf(value), nameless).stream()
                    .filter(source -> source != value && named.containsKey(source))
                    .forEach(source -> affectedBy.put(value, source));
        }
        SetMultimap<Integer, Integer> affects = Multimaps.invertFrom(affectedBy, HashMultimap.create());
        double accesses =
                named.keySet().stream().mapToDouble(dependences::accessesOf).sum();
        double bytes = named.values().stream().mapToDouble(Variable::size).sum();
        List<PathVariable> variables = new ArrayList<>();
        named.forEach((value, variable) -> {
            List<Use> reads = dependences.usesOf(value).stream()
                    .filter(use -> !use.access().writes())
                    .toList();
            long methods = Stream.concat(Stream.of(value), affects.get(value).stream())
                    .flatMap(each -> dependences.usesOf(each).stream())
                    .map(Use::routine)
                    .filter(routine -> routine.metrics() != null)
                    .map(Routine::key)
                    .distinct()
                    .count();
            variables.add(new PathVariable(
                    variable,
                    reads.size(),
                    dependences.usesOf(value).size() - reads.size(),
                    affects.get(value).size(),
                    affectedBy.get(value).size(),
                    (int) methods,
                    dependences.accessesOf(value),
                    dependences.accessesOf(value) / accesses * variable.size() / bytes,
                    own.contains(value),
                    RoaringBitmap.bitmapOf(reads.stream()
                            .flatMap(use -> use.access().counters().stream())
                            .mapToInt(Integer::intValue)
                            .toArray()),
                    reads.stream().map(use -> use.routine().path()).collect(Collectors.toSet())));
        });
        variables.sort(Comparator.comparingDouble(PathVariable::faultProbability)
                .reversed()
                .thenComparing(PathVariable::id));
        return List.copyOf(variables);
    }
}
