package dev.barbell.model.paths;

import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.ObservedCalls;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.roaringbitmap.RoaringBitmap;

/** The calls from method to method, with the tests that made each. */
public final class CallCoverage {
    /** {@code line} is that of the caller's first call site for it, or of the caller if a library calls back. */
    public record Call(Place caller, Place callee, int line, RoaringBitmap tests) {}

    private final PathCoverage paths;
    private final Program program;
    private final CallResolver resolver;
    private final Table<Integer, Integer, RoaringBitmap> observed = TreeBasedTable.create();

    public CallCoverage(PathCoverage paths) {
        this.paths = paths;
        Recording recording = paths.recording();
        program = recording.program();
        resolver = new CallResolver(program);
        ObservedCalls calls = new ObservedCalls(program, resolver);
        SharedCoverage shared = new SharedCoverage(recording);
        IdentityHashMap<Trace, RoaringBitmap> testsByTrace = new IdentityHashMap<>();
        for (int test = 0; test < recording.tests().size(); test++) {
            for (Trace trace : recording
                    .tests()
                    .get(test)
                    .runs()
                    .flatMap(run -> shared.exactTracesOf(run).stream())
                    .toList()) {
                testsByTrace.computeIfAbsent(trace, same -> new RoaringBitmap()).add(test);
            }
        }
        testsByTrace.forEach((trace, tests) -> calls.forEach(
                trace,
                (caller, callee) -> observed.row(caller)
                        .computeIfAbsent(callee, same -> new RoaringBitmap())
                        .or(tests)));
    }

    /** Those on a possible piece, in the order of the code, and then those that only the recording shows. */
    public synchronized List<Call> callsFrom(Place caller) {
        Map<Integer, Integer> lines = new LinkedHashMap<>();
        paths.regionsOf(caller).stream()
                .flatMap(region -> region.possibleSteps().stream())
                .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                .map(step -> caller.body().calls().get(step.value()))
                .sorted(Comparator.comparingInt(CallSite::line))
                .forEach(site -> resolver.candidates(site, caller)
                        .forEach((int callee) -> lines.putIfAbsent(callee, site.line())));
        Map<Integer, RoaringBitmap> seen = observed.row(caller.index());
        seen.keySet().forEach(callee -> lines.putIfAbsent(callee, caller.body().line()));
        return lines.entrySet().stream()
                .map(call -> new Call(
                        caller,
                        program.places().get(call.getKey()),
                        call.getValue(),
                        seen.getOrDefault(call.getKey(), new RoaringBitmap())))
                .toList();
    }

    /** The calls of the entry method and of those below it that are open, the nearest first. */
    public List<Call> callsBelow(Place entry, BiPredicate<Place, Integer> isOpenAtDepth) {
        List<Call> calls = new ArrayList<>();
        Set<Integer> reached = new HashSet<>(Set.of(entry.index()));
        List<Place> level = List.of(entry);
        for (int depth = 0; !level.isEmpty(); depth++) {
            List<Place> next = new ArrayList<>();
            for (Call call :
                    level.stream().flatMap(caller -> callsFrom(caller).stream()).toList()) {
                calls.add(call);
                if (reached.add(call.callee().index()) && isOpenAtDepth.test(call.callee(), depth)) {
                    next.add(call.callee());
                }
            }
            level = next;
        }
        return calls;
    }
}
