package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.Entries;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Passage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.Trace;
import dev.barbell.source.InstrumentedProgram;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what the runner's Events class writes, and turns the JVM's slots into the program's numbers. */
record EventReader(
        DataInputStream in, String module, @Nullable InstrumentedProgram probed) {
    Event next() throws IOException {
        int letter = in.readByte();
        return switch (letter) {
            case 'D' -> new Event.Discovered(string(), trace());
            case 'T' -> new Event.Found(tests());
            case 'O' -> ranOnce(in.readInt(), trace());
            case 'E' -> new Event.Entered(strings(), in.readBoolean(), in.readLong(), trace());
            case 'L' -> new Event.Left(ending(), in.readLong(), trace());
            case 'S' -> new Event.Started(string(), string(), in.readLong(), trace());
            case 'F' -> new Event.Finished(ending(), in.readLong(), trace());
            case 'K' -> new Event.Skipped(strings(), in.readInt(), trace());
            case 'I' -> new Event.Idle();
            case 'B' -> new Event.Lost("could not run JUnit (" + string() + ")");
            case 'X' -> {
                trace();
                yield next();
            }
            default -> throw new IOException("Unknown event " + letter);
        };
    }

    private List<FoundTest> tests() throws IOException {
        List<FoundTest> tests = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = string();
            String className = string();
            String declaringClass = string();
            String method = string();
            String group = string();
            TestMethod test =
                    new TestMethod(module, name, declaringClass, method, group.isEmpty() ? null : group, tests.size());
            tests.add(new FoundTest(test, className, strings(), in.readInt(), in.readBoolean()));
        }
        return tests;
    }

    private Event ranOnce(int slot, Trace trace) {
        InstrumentedProgram instrumented = Objects.requireNonNull(probed);
        int counter = instrumented.counterOf(slot);
        Place place = instrumented.program().placeOfCounter(counter);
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
        return new Ending(Outcome.valueOf(string()), string(), in.readBoolean());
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
