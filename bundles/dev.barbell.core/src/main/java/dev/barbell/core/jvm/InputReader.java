package dev.barbell.core.jvm;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Trace;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what the agent's InputWriter writes. */
final class InputReader {
    private static final int NEW = -1;
    private static final int STATE_DIGEST_LENGTH = 6;

    interface Reading<T> {
        T read() throws IOException;
    }

    private record Raw(int number, Executed own, List<SharedWork.Part> reliedOn) {}

    private final DataInputStream in;
    private final Reading<String> strings;
    private final Reading<Trace> traces;
    private final SharedWork shared;
    private final Map<String, Trace> initializers = new HashMap<>();
    private final List<Input> inputs = new ArrayList<>();

    /** The stretches since the oldest running invocation began, and where each of those began among them. */
    private List<Executed> recent = new ArrayList<>();

    private final Map<Integer, Integer> running = new HashMap<>();

    InputReader(DataInputStream in, Reading<String> strings, Reading<Trace> traces, SharedWork shared) {
        this.in = in;
        this.strings = strings;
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
    Event.Moment next(long nanos) throws IOException {
        List<Raw> stretches = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            stretches.add(stretch());
        }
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
        List<Event.StateChange> changes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            changes.add(new Event.StateChange(strings.read(), digestOf(strings.read()), digestOf(strings.read())));
        }
        Map<String, Long> alterations = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            alterations.put(strings.read(), in.readLong());
        }
        return new Event.Moment(nanos, last, changes, alterations, in.readInt());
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

    private Raw stretch() throws IOException {
        int number = in.readInt();
        Trace ofInitializer = initializers.getOrDefault(strings.read(), Trace.EMPTY);
        Trace trace = in.readBoolean() ? traces.read() : ofInitializer;
        List<Input> used = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int known = in.readInt();
            if (known == NEW) {
                Input.Kind kind = Input.Kind.valueOf(strings.read());
                boolean isClass = kind == Input.Kind.ENTERED
                        || kind == Input.Kind.DECLARATIONS
                        || kind == Input.Kind.LINE_NUMBERS;
                inputs.add(Input.of(kind, isClass ? Names.topLevel(strings.read()) : strings.read()));
            }
            used.add(inputs.get(known == NEW ? inputs.size() - 1 : known));
        }
        List<SharedWork.Part> reliedOn = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            reliedOn.add(new SharedWork.Part(in.readInt(), SharedWork.Scope.valueOf(strings.read()), strings.read()));
        }
        return new Raw(number, new Executed(trace, Dependency.on(used), Set.of()), reliedOn);
    }
}
