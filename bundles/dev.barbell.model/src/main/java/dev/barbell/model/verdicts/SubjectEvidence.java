package dev.barbell.model.verdicts;

import com.google.common.base.Suppliers;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import dev.barbell.model.program.MethodNames;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.TrivialCode;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.verdicts.InvocationVerdict.Case;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Says what a test is about, besides what it covers: the methods that it calls itself, and the libraries, services and
 * files that it uses. Each is an item like those of coverage, which the kept test must have too.
 */
final class SubjectEvidence {
    private static final Set<TestInput.Kind> USES = EnumSet.of(
            TestInput.Kind.LIBRARY,
            TestInput.Kind.SERVICE,
            TestInput.Kind.PROCESS,
            TestInput.Kind.DATABASE_WRITTEN,
            TestInput.Kind.FILE,
            TestInput.Kind.RESOURCE,
            TestInput.Kind.FOLDER,
            TestInput.Kind.PACKAGE,
            TestInput.Kind.TREE,
            TestInput.Kind.WRITTEN);

    private record Use(TestInput.Kind kind, String name, boolean isOwn) {}

    private record DirectCall(int body) {}

    /** Only a test with the same code has it too. */
    private record OwnCode(Object shape) {}

    private final Program program;
    private final TrivialCode trivial;
    private final Supplier<MethodNames> names;
    private final int firstItem;
    private final BiMap<Object, Integer> items = HashBiMap.create();
    private final Map<InputDependency, RoaringBitmap> ofSharedWork = new HashMap<>();

    SubjectEvidence(Program program) {
        this.program = program;
        trivial = new TrivialCode(program);
        names = Suppliers.memoize(() -> new MethodNames(program));
        firstItem = 2 * program.counters();
    }

    private int itemOf(Object thing) {
        return items.computeIfAbsent(thing, same -> firstItem + items.size());
    }

    /** What served it from a cache counts too, but does not stand in for a library that the other enters itself. */
    RoaringBitmap usesOf(TestCoverage test) {
        RoaringBitmap uses = new RoaringBitmap();
        test.dependencies()
                .forEach(dependency ->
                        uses.or(ofSharedWork.computeIfAbsent(dependency, same -> usesIn(dependency, false))));
        test.dependencies().stream().limit(1).forEach(own -> uses.or(usesIn(own, true)));
        return uses;
    }

    private RoaringBitmap usesIn(InputDependency dependency, boolean isOwn) {
        return RoaringBitmap.bitmapOfUnordered(dependency.inputs().stream()
                .filter(input -> isOwn
                        ? input.kind() == TestInput.Kind.LIBRARY
                        : USES.contains(input.kind()) && !input.name().endsWith(".class"))
                .mapToInt(input -> itemOf(new Use(input.kind(), input.name(), isOwn)))
                .toArray());
    }

    RoaringBitmap directCallsOf(Case run) {
        Trace trace = run.invocation().trace();
        RoaringBitmap calls = RoaringBitmap.bitmapOfUnordered(IntStream.range(0, trace.pairCount())
                .filter(pair -> trace.callerAt(pair) == Trace.OUTSIDE)
                .map(pair -> itemOf(new DirectCall(trace.calleeAt(pair))))
                .toArray());
        if (runsOnlyAccessors(run)) {
            calls.add(itemOf(new OwnCode(run.shape().orElse(run.name()))));
        }
        return calls;
    }

    /** Coverage then says nothing of what it tests. */
    boolean runsOnlyAccessors(Case run) {
        return run.invocation().trace().entered().stream()
                .allMatch(body -> trivial.isAccessor(program.places().get(body)));
    }

    /** Says what one run has and another has not, which is not nothing. Coverage comes first. */
    String inWords(RoaringBitmap beyond) {
        Object thing = items.inverse().get(beyond.first());
        if (thing instanceof Use use) {
            return "uses "
                    + (use.kind() == TestInput.Kind.PROCESS
                            ? "a process"
                            : TestInput.of(use.kind(), use.name()).inWords())
                    + ", which that does not";
        } else if (thing instanceof DirectCall call) {
            return "calls " + names.get().of(program.places().get(call.body())) + " directly, which that does not";
        }
        return "takes statements or outcomes that it does not";
    }
}
