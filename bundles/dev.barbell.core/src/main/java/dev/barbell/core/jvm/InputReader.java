package dev.barbell.core.jvm;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.Counts;
import dev.barbell.protocol.Interval;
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

    private record Raw(int number, Executed own, List<SharedWork.Part> reliedOn) {}

    private final Function<Counts, Trace> traces;
    private final SharedWork shared;
    private final Map<String, Trace> initializers = new HashMap<>();
    private final List<Input> inputs = new ArrayList<>();

    /** The stretches since the oldest running invocation began, and where each of those began among them. */
    private List<Executed> recent = new ArrayList<>();

    private final Map<Integer, Integer> running = new HashMap<>();

    InputReader(Function<Counts, Trace> traces, SharedWork shared) {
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

    /** The last stretch is the one since the event before. */
    Event.Moment next(Interval interval) {
        List<Raw> stretches = interval.usages.stream().map(this::stretch).toList();
        Executed last = Executed.NOTHING;
        for (Raw stretch : stretches) {
            Set<Dependency> reliedOn = new HashSet<>();
            for (SharedWork.Part part : stretch.reliedOn()) {
                // An initializer may use what the stretch around it has just made.
                reliedOn.add(
                        shared.has(part.stretch())
                                ? shared.of(part)
                                : shared.allOf(Iterables.getLast(stretches).own()));
            }
            reliedOn.removeIf(Dependency::isEmpty);
            last = new Executed(stretch.own().trace(), stretch.own().used(), Set.copyOf(reliedOn));
            shared.add(stretch.number(), last, stretch.equals(Iterables.getLast(stretches)) ? beside() : List.of());
        }
        if (!running.isEmpty()) {
            recent.add(last);
        }
        List<Event.StateChange> changes = Lists.partition(interval.stateChanges, 3).stream()
                .map(change -> new Event.StateChange(change.get(0), digestOf(change.get(1)), digestOf(change.get(2))))
                .toList();
        Map<String, Long> alterations = new HashMap<>();
        interval.altered.forEach(name -> alterations.put(name, interval.alteredBy[alterations.size()]));
        return new Event.Moment(interval.nanos, last, changes, alterations, interval.loadedClasses);
    }

    /** Where tests overlap, the work of one spans several stretches. */
    private List<Executed> beside() {
        List<Executed> all = recent;
        int from = running.values().stream().min(Integer::compare).orElse(all.size());
        return from == all.size()
                ? List.of()
                : Lists.transform(ContiguousSet.closedOpen(from, all.size()).asList(), all::get);
    }

    /** Far too short to tell a guess at a secret from the many other texts that have it. */
    static String digestOf(String value) {
        return Hashing.sha256().hashUnencodedChars(value).toString().substring(0, STATE_DIGEST_LENGTH);
    }

    private Raw stretch(Interval.Usage usage) {
        Trace trace = usage.hasCounts
                ? traces.apply(usage.counts)
                : initializers.getOrDefault(usage.probedClass, Trace.EMPTY);
        List<Input> used = new ArrayList<>();
        for (Interval.Used input : usage.inputs) {
            if (input.number == Interval.Used.NEW) {
                Input.Kind kind = Input.Kind.valueOf(input.kind.name());
                boolean isClass = kind == Input.Kind.ENTERED
                        || kind == Input.Kind.DECLARATIONS
                        || kind == Input.Kind.LINE_NUMBERS;
                inputs.add(Input.of(kind, isClass ? Names.topLevel(input.name) : input.name));
            }
            used.add(inputs.get(input.number == Interval.Used.NEW ? inputs.size() - 1 : input.number));
        }
        List<SharedWork.Part> reliedOn = usage.reliedOn.stream()
                .map(work -> new SharedWork.Part(work.usage, work.scope, work.method))
                .toList();
        return new Raw(usage.number, new Executed(trace, Dependency.on(used), Set.of()), reliedOn);
    }
}
