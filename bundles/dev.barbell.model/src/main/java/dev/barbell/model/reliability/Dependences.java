package dev.barbell.model.reliability;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.reliability.StaticAnalysis.Access;
import dev.barbell.model.reliability.StaticAnalysis.Call;
import dev.barbell.model.reliability.StaticAnalysis.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * What each value depends on, in the code that the tests ran. Neither the order of statements nor the caller of a
 * method plays a part.
 */
final class Dependences {
    /** Code in the routine makes a value depend on the sources. */
    record Dependence(Routine routine, List<Integer> sources) {}

    record Use(Routine routine, Access access) {}

    private final StaticAnalysis staticAnalysis;
    private final ExecutionProfile activity;
    private final ListMultimap<Integer, Dependence> byTarget = ArrayListMultimap.create();
    private final ListMultimap<Integer, Use> uses = ArrayListMultimap.create();
    private final Map<Integer, Long> recorded = new HashMap<>();

    Dependences(StaticAnalysis staticAnalysis, ExecutionProfile activity) {
        this.staticAnalysis = staticAnalysis;
        this.activity = activity;
        Map<Integer, Routine> byBody = new HashMap<>();
        for (Routine routine : staticAnalysis.routines()) {
            activity.bodiesOf(routine).stream().limit(1).forEach(body -> byBody.put(body.index(), routine));
            for (Access access : routine.accesses()) {
                uses.put(access.value(), new Use(routine, access));
                recorded.merge(access.value(), activity.count(access.counters()), Long::sum);
            }
        }
        for (Routine routine : staticAnalysis.routines()) {
            routine.links().stream()
                    .filter(link -> ran(link.counters()))
                    .forEach(link -> add(link.target(), routine, link.sources()));
            routine.calls().stream().filter(call -> ran(call.counters())).forEach(call -> add(call, routine, byBody));
        }
    }

    private boolean ran(List<Integer> counters) {
        return counters.isEmpty() || activity.count(counters) > 0;
    }

    private void add(Call call, Routine caller, Map<Integer, Routine> byBody) {
        List<Routine> callees = activity.calleesOf(caller, call.target()).stream()
                .map(Place::index)
                .map(byBody::get)
                .filter(Objects::nonNull)
                .toList();
        add(
                call.result(),
                caller,
                callees.isEmpty()
                        ? call.arguments()
                        : callees.stream().map(Routine::result).toList());
        for (Routine callee : callees) {
            for (int i = 0; i < call.arguments().size() && !callee.parameters().isEmpty(); i++) {
                // The last parameter takes all varargs.
                add(
                        callee.parameters().get(Math.min(i, callee.parameters().size() - 1)),
                        caller,
                        List.of(call.arguments().get(i)));
            }
        }
    }

    private void add(int target, Routine routine, List<Integer> sources) {
        byTarget.put(target, new Dependence(routine, sources));
    }

    List<Dependence> of(int value) {
        return byTarget.get(value);
    }

    /** Null for a nameless value. */
    @Nullable
    Variable variable(int value) {
        return staticAnalysis.variables().get(value);
    }

    List<Use> usesOf(int variable) {
        return uses.get(variable);
    }

    long accessesOf(int variable) {
        return recorded.getOrDefault(variable, 0L);
    }

    /** What a value depends on directly, without the variables that no test touched. */
    IntStream sourcesOf(int value) {
        return of(value).stream().flatMapToInt(this::sourcesOf);
    }

    IntStream sourcesOf(Dependence dependence) {
        return dependence.sources().stream()
                .mapToInt(Integer::intValue)
                .filter(source -> variable(source) == null || accessesOf(source) > 0);
    }

    /**
     * All that the values depend on, and themselves. The search goes no further at a value that {@code through}
     * refuses.
     */
    RoaringBitmap closure(IntStream values, IntPredicate through) {
        RoaringBitmap found = new RoaringBitmap();
        Deque<Integer> waiting = new ArrayDeque<>();
        IntConsumer meet = value -> {
            if (found.checkedAdd(value) && through.test(value)) {
                waiting.add(value);
            }
        };
        values.forEach(meet);
        while (!waiting.isEmpty()) {
            sourcesOf(waiting.remove()).forEach(meet);
        }
        return found;
    }
}
