package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.project.Framework;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.Entries;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Passage;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.Trace;
import dev.barbell.source.InstrumentedProgram;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what the agent's Events class writes, and turns the JVM's slots into the program's numbers. */
final class EventReader {
    private final DataInputStream in;
    private final SuiteId suite;
    private final @Nullable InstrumentedProgram probed;
    private final SharedWork shared;
    private final InputReader inputs;
    private final UnaryOperator<String> portable;

    EventReader(DataInputStream in, SuiteId suite, RunContext context) {
        this.in = in;
        this.suite = suite;
        probed = context.probed();
        shared = new SharedWork(probed == null ? null : probed.program());
        inputs = new InputReader(in, this::string, this::trace, shared);
        portable = context.portable();
    }

    Event next() throws IOException {
        int letter = in.readByte();
        return switch (letter) {
            case 'J' ->
                new Event.Launched(
                        Framework.valueOf(string()),
                        Path.of(string()),
                        strings(),
                        strings().stream().map(Path::of).toList(),
                        Path.of(string()),
                        map(),
                        map());
            case 'P' -> new Event.Configured(map());
            case 'N' -> new Event.Observed(Trait.valueOf(string()));
            case 'W' -> written(string());
            case 'D' -> new Event.Discovered(strings(), moment());
            case 'T' -> new Event.Found(tests());
            case 'U' -> new Event.Registered(tests());
            case 'G' -> new Event.BetweenClasses();
            case 'O' -> ranOnce(in.readInt(), trace());
            case 'S' -> started();
            case 'F' -> finished();
            case 'K' -> new Event.Skipped(in.readInt(), string(), strings(), in.readInt(), moment());
            case 'I' -> new Event.Idle();
            case 'B' -> new Event.Broken(portable.apply(string()));
            default -> throw new IOException("Unknown event " + letter);
        };
    }

    private Event started() throws IOException {
        Event.Started started = new Event.Started(
                in.readInt(),
                in.readInt(),
                Event.Kind.valueOf(string()),
                string(),
                strings(),
                portable.apply(string()),
                moment());
        if (started.kind() == Event.Kind.INVOCATION) {
            inputs.invocationStarted(started.node());
        }
        return started;
    }

    private Event finished() throws IOException {
        Event.Finished finished = new Event.Finished(in.readInt(), ending(), moment());
        inputs.nodeFinished(finished.node());
        return finished;
    }

    private Event written(String file) throws IOException {
        try {
            return new Event.Written(Path.of(file).normalize());
        } catch (InvalidPathException noFileOfThisSystem) {
            return next();
        }
    }

    private List<FoundTest> tests() throws IOException {
        List<FoundTest> tests = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = string();
            String className = string();
            String declaringClass = string();
            String method = string();
            String group = string();
            shared.addTestClass(className);
            TestMethod test =
                    new TestMethod(suite, name, declaringClass, method, group.isEmpty() ? null : group, tests.size());
            tests.add(new FoundTest(test, className, strings(), in.readInt(), in.readBoolean()));
        }
        return tests;
    }

    private Event.Moment moment() throws IOException {
        return inputs.next(in.readLong());
    }

    private Map<String, String> map() throws IOException {
        List<String> keys = strings();
        Iterator<String> values = strings().iterator();
        Map<String, String> map = new TreeMap<>();
        keys.forEach(key -> map.put(key, values.next()));
        return map;
    }

    private Event ranOnce(int slot, Trace trace) {
        InstrumentedProgram instrumented = Objects.requireNonNull(probed);
        int counter = instrumented.counterOf(slot);
        Place place = instrumented.program().placeOfCounter(counter);
        if (place.body().key().endsWith(Method.STATIC_INITIALIZER)) {
            inputs.initialized(
                    instrumented.program().methods().get(place.method()).className(), trace);
        }
        return new Event.RanOnce(new OnceOnly(
                place.file().module(),
                place.body().key(),
                counter - place.firstCounter(),
                instrumented.program().version(),
                trace));
    }

    private Trace trace() throws IOException {
        ByteBuffer counts = bytes(in.readInt() * (Integer.BYTES + Long.BYTES));
        ByteBuffer pairs = bytes(in.readInt() * 2 * Integer.BYTES);
        ByteBuffer passages = bytes(in.readInt() * Long.BYTES);
        IntBuffer sequence = bytes(in.readInt() * Integer.BYTES).asIntBuffer();
        long fingerprint = in.readLong();
        ByteBuffer events = bytes(in.readInt() * (Integer.BYTES + Long.BYTES));
        boolean otherThreads = in.readBoolean();
        if (probed == null || (!counts.hasRemaining() && !pairs.hasRemaining())) {
            return Trace.EMPTY;
        }
        Trace.Builder trace = new Trace.Builder().otherThreads(otherThreads);
        while (counts.hasRemaining()) {
            int counter = probed.counterOf(counts.getInt());
            long count = counts.getLong();
            trace.count(counter, counter < 0 ? 0 : count);
        }
        while (pairs.hasRemaining()) {
            int caller = probed.bodyOf(pairs.getInt());
            int callee = probed.bodyOf(pairs.getInt());
            if (callee != Trace.OUTSIDE) {
                trace.pair(caller, callee);
            }
        }
        while (passages.hasRemaining()) {
            Passage passage = new Passage(probed.counterOf((int) passages.getLong()), passages.getLong());
            if (passage.region() >= 0) {
                trace.passage(passage);
            }
        }
        int[] bodies = IntStream.range(0, sequence.limit())
                .map(i -> probed.bodyOf(sequence.get(i)))
                .filter(body -> body != Trace.OUTSIDE)
                .toArray();
        int[] entered = new int[events.limit() / (Integer.BYTES + Long.BYTES)];
        long[] states = new long[entered.length];
        for (int i = 0; i < entered.length; i++) {
            entered[i] = events.getInt();
            states[i] = events.getLong();
        }
        return trace.then(CallSequence.of(bodies, fingerprint))
                .then(new Entries(entered, states).renumbered(probed::bodyOf))
                .build();
    }

    private Ending ending() throws IOException {
        return new Ending(Outcome.valueOf(string()), portable.apply(string()), in.readBoolean());
    }

    private List<String> strings() throws IOException {
        List<String> strings = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            strings.add(string());
        }
        return strings;
    }

    private String string() throws IOException {
        return new String(bytes(in.readInt()).array(), StandardCharsets.UTF_8);
    }

    private ByteBuffer bytes(int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }
}
