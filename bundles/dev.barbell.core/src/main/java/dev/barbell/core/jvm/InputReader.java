package dev.barbell.core.jvm;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.Interval;
import dev.barbell.protocol.SlotCounts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Turns a test JVM's intervals into what ran in each, with its inputs and the earlier work that it relies on. */
final class InputReader {
    private static final int STATE_DIGEST_LENGTH = 6;

    private record Raw(int number, IntervalCoverage own, List<SharedWorkSplitter.Part> reliedOn) {}

    private final Function<SlotCounts, Trace> traces;
    private final SharedWorkSplitter shared;
    private final Map<String, Trace> initializers = new HashMap<>();
    private final List<TestInput> inputs = new ArrayList<>();

    /** The intervals since the oldest running invocation began, and where each of those began among them. */
    private List<IntervalCoverage> recent = new ArrayList<>();

    private final Map<Integer, Integer> running = new HashMap<>();

    InputReader(Function<SlotCounts, Trace> traces, SharedWorkSplitter shared) {
        this.traces = traces;
        this.shared = shared;
    }

    void invocationStarted(int node) {
        recent = running.isEmpty() ? new ArrayList<>() : recent;
        running.put(node, recent.size());
    }

    void initialized(String className, Trace trace) {
        initializers.put(className, trace);
    }

    void nodeFinished(int node) {
        running.remove(node);
    }

    /** The last interval is the one since the event before. */
    JvmEvent.Moment next(Interval interval) {
        List<Raw> intervals = interval.usages.stream().map(this::read).toList();
        IntervalCoverage last = IntervalCoverage.NOTHING;
        for (Raw raw : intervals) {
            Set<InputDependency> reliedOn = new HashSet<>();
            for (SharedWorkSplitter.Part part : raw.reliedOn()) {
                // An initializer may use what the interval around it has just made.
                reliedOn.add(
                        shared.has(part.interval())
                                ? shared.of(part)
                                : shared.allOf(Iterables.getLast(intervals).own()));
            }
            reliedOn.removeIf(InputDependency::isEmpty);
            last = new IntervalCoverage(raw.own().trace(), raw.own().used(), Set.copyOf(reliedOn));
            shared.add(raw.number(), last, raw.equals(Iterables.getLast(intervals)) ? beside() : List.of());
        }
        if (!running.isEmpty()) {
            recent.add(last);
        }
        List<JvmEvent.StateChange> changes = Lists.partition(interval.stateChanges, 3).stream()
                .map(change ->
                        new JvmEvent.StateChange(change.get(0), digestOf(change.get(1)), digestOf(change.get(2))))
                .toList();
        Map<String, Long> alterations = new HashMap<>();
        interval.altered.forEach(name -> alterations.put(name, interval.alteredBy[alterations.size()]));
        return new JvmEvent.Moment(interval.nanos, last, changes, alterations, interval.loadedClasses);
    }

    /** Where tests overlap, the work of one spans several intervals. */
    private List<IntervalCoverage> beside() {
        List<IntervalCoverage> all = recent;
        int from = running.values().stream().min(Integer::compare).orElse(all.size());
        return from == all.size()
                ? List.of()
                : Lists.transform(ContiguousSet.closedOpen(from, all.size()).asList(), all::get);
    }

    /** Far too short to tell a guess at a secret from the many other texts that have it. */
    static String digestOf(String value) {
        return Hashing.sha256().hashUnencodedChars(value).toString().substring(0, STATE_DIGEST_LENGTH);
    }

    private Raw read(Interval.Usage usage) {
        Trace trace = usage.hasCounts
                ? traces.apply(usage.counts)
                : initializers.getOrDefault(usage.probedClass, Trace.EMPTY);
        List<TestInput> used = new ArrayList<>();
        for (Interval.Used input : usage.inputs) {
            if (input.number == Interval.Used.NEW) {
                TestInput.Kind kind = TestInput.Kind.valueOf(input.kind.name());
                boolean isClass = kind == TestInput.Kind.ENTERED
                        || kind == TestInput.Kind.DECLARATIONS
                        || kind == TestInput.Kind.LINE_NUMBERS;
                inputs.add(TestInput.of(kind, isClass ? ShortNames.topLevel(input.name) : input.name));
            }
            used.add(inputs.get(input.number == Interval.Used.NEW ? inputs.size() - 1 : input.number));
        }
        List<SharedWorkSplitter.Part> reliedOn = usage.reliedOn.stream()
                .map(work -> new SharedWorkSplitter.Part(work.usage, work.scope, work.method))
                .toList();
        return new Raw(usage.number, new IntervalCoverage(trace, InputDependency.on(used), Set.of()), reliedOn);
    }
}
