package dev.barbell.core.jvm;

import com.google.common.collect.Sets;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.Interval.Reliance.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Keeps the intervals of one JVM, and cuts out of them the work that later ones rely on. */
final class SharedWorkSplitter {

    /** {@code method} is as in {@code app.Rates#load}, with the name that it has in the class file. */
    record Part(int interval, Scope scope, String method) {}

    /** {@code beside} is what tests that were still running had done before it. */
    private record KeptInterval(IntervalCoverage executed, List<IntervalCoverage> beside) {}

    private final @Nullable Program program;
    private final Map<Integer, KeptInterval> intervals = new HashMap<>();
    private final Map<Part, InputDependency> parts = new HashMap<>();
    private final Map<InputDependency, InputDependency> distinct = new HashMap<>();
    private final Map<String, RoaringBitmap> bodiesByMethod = new HashMap<>();
    private final Set<String> testClasses = new HashSet<>();

    SharedWorkSplitter(@Nullable Program program) {
        this.program = program;
    }

    void addTestClass(String className) {
        testClasses.add(ShortNames.topLevel(className));
    }

    void add(int number, IntervalCoverage executed, List<IntervalCoverage> beside) {
        // The first is the framework's search for tests.
        intervals.put(number, new KeptInterval(number == 0 ? executed.withoutReflection() : executed, beside));
    }

    boolean has(int interval) {
        return intervals.containsKey(interval);
    }

    InputDependency of(Part part) {
        return parts.computeIfAbsent(part, key -> {
            KeptInterval interval = Objects.requireNonNull(intervals.get(part.interval()));
            return cut(interval.beside().stream().reduce(interval.executed(), IntervalCoverage::plus), part);
        });
    }

    InputDependency allOf(IntervalCoverage executed) {
        return cut(executed, new Part(0, Scope.ALL, ""));
    }

    private InputDependency cut(IntervalCoverage executed, Part part) {
        RoaringBitmap counters = switch (part.scope()) {
            case ALL -> executed.trace().moved();
            case METHOD -> below(part.method(), executed.trace());
            case INPUTS -> new RoaringBitmap();
        };
        // The test that happened to come first is no part of what it set off.
        Set<TestInput> inputs = new HashSet<>(Sets.filter(
                executed.used().inputs(),
                input -> !testClasses.contains(input.name())
                        || (part.scope() == Scope.ALL && input.kind() != TestInput.Kind.DECLARATIONS)));
        for (InputDependency earlier : executed.reliedOn()) {
            counters.or(earlier.code().moved());
            inputs.addAll(earlier.inputs());
        }
        Trace.Builder code = new Trace.Builder();
        if (program != null) {
            for (int counter : counters) {
                code.count(counter, 1)
                        .pair(Trace.OUTSIDE, program.placeOfCounter(counter).index());
            }
        }
        return distinct.computeIfAbsent(new InputDependency(code.build(), inputs), same -> same);
    }

    /** What a method and its callees have counted, or all if the trace cannot tell. */
    private RoaringBitmap below(String method, Trace trace) {
        RoaringBitmap bodies =
                RoaringBitmap.and(bodiesByMethod.computeIfAbsent(method, this::bodiesOf), trace.entered());
        if (program == null || bodies.isEmpty() || trace.otherThreads()) {
            return trace.moved();
        }
        for (int known = -1; known < bodies.getCardinality(); ) {
            known = bodies.getCardinality();
            for (int i = 0; i < trace.pairCount(); i++) {
                if (trace.callerAt(i) != Trace.OUTSIDE && bodies.contains(trace.callerAt(i))) {
                    bodies.add(trace.calleeAt(i));
                }
            }
        }
        RoaringBitmap counters = new RoaringBitmap();
        for (int i = 0; i < trace.size(); i++) {
            if (bodies.contains(program.placeOfCounter(trace.counterAt(i)).index())) {
                counters.add(trace.counterAt(i));
            }
        }
        return counters;
    }

    /** With its overloads and lambdas. Only full probes tell what a constructor calls. */
    private RoaringBitmap bodiesOf(String method) {
        String key = method.replaceFirst("#lambda\\$(.*)\\$\\d+$", "#$1") + "(";
        RoaringBitmap bodies = new RoaringBitmap();
        if (program != null) {
            program.places().stream()
                    .filter(place ->
                            place.body().key().startsWith(key) && (program.isProbed(place) || !key.contains("<")))
                    .forEach(place -> bodies.add(place.index()));
        }
        return bodies;
    }
}
