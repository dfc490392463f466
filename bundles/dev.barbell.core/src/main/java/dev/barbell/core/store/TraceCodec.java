package dev.barbell.core.store;

import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.Trace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;

/**
 * A trace as variable-length numbers in Base64: its counts and pairs, its passages and call sequence, and its entries,
 * with dots between them. Traces are nearly all of the stored data.
 */
final class TraceCodec extends TypeAdapter<Trace> {
    private static final int MORE = 0x80;
    private static final int DIGIT = 0x7F;

    @Override
    public void write(JsonWriter json, Trace trace) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        put(bytes, trace.otherThreads() ? 1 : 0);
        put(bytes, trace.size());
        for (int i = 0; i < trace.size(); i++) {
            put(bytes, trace.counterAt(i) - (i == 0 ? 0 : trace.counterAt(i - 1)));
            put(bytes, trace.countAt(i));
        }
        for (int i = 0; i < trace.pairCount(); i++) {
            put(bytes, trace.callerAt(i) - (i == 0 ? Trace.OUTSIDE : trace.callerAt(i - 1)));
            put(bytes, trace.calleeAt(i));
        }
        json.value(Base64.getEncoder().encodeToString(bytes.toByteArray()) + "."
                + Base64.getEncoder().encodeToString(paths(trace)) + "."
                + Base64.getEncoder().encodeToString(entries(trace.entries())));
    }

    private static byte[] entries(EntryCalls entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        put(bytes, entries.length());
        for (int i = 0; i < entries.length(); i++) {
            put(bytes, entries.bodyAt(i));
        }
        for (int i = 0; entries.hasStates() && i < entries.length(); i++) {
            put(bytes, entries.stateAt(i));
        }
        return bytes.toByteArray();
    }

    private static EntryCalls readEntries(ByteBuffer bytes) {
        int[] bodies = new int[(int) Math.min(get(bytes), EntryCalls.LIMIT)];
        Arrays.setAll(bodies, index -> (int) get(bytes));
        long[] states = new long[bytes.hasRemaining() ? bodies.length : 0];
        Arrays.setAll(states, index -> get(bytes));
        return new EntryCalls(bodies, states);
    }

    private static byte[] paths(Trace trace) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        put(bytes, trace.passages().size());
        int region = 0;
        for (RegionPassage passage : trace.passages()) {
            put(bytes, passage.region() - region);
            put(bytes, passage.marks());
            region = passage.region();
        }
        CallSequence sequence = trace.sequence();
        put(bytes, sequence.fingerprint());
        put(bytes, sequence.length());
        for (int i = 0; i < sequence.length(); i++) {
            put(bytes, sequence.bodyAt(i));
        }
        return bytes.toByteArray();
    }

    private static void readPaths(ByteBuffer bytes, Trace.Builder trace) {
        int region = 0;
        for (long left = get(bytes); left > 0; left--) {
            region += (int) get(bytes);
            trace.passage(new RegionPassage(region, get(bytes)));
        }
        long fingerprint = get(bytes);
        int[] bodies = new int[(int) Math.min(get(bytes), CallSequence.LIMIT + 1)];
        Arrays.setAll(bodies, index -> (int) get(bytes));
        trace.then(CallSequence.of(bodies, fingerprint));
    }

    @Override
    public Trace read(JsonReader json) throws IOException {
        String[] parts = json.nextString().split("\\.", 3);
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(parts[0]));
        Trace.Builder trace = new Trace.Builder().otherThreads(get(bytes) == 1);
        int counter = 0;
        for (long left = get(bytes); left > 0; left--) {
            counter += (int) get(bytes);
            trace.count(counter, get(bytes));
        }
        int caller = Trace.OUTSIDE;
        while (bytes.hasRemaining()) {
            caller += (int) get(bytes);
            trace.pair(caller, (int) get(bytes));
        }
        trace.then(readEntries(ByteBuffer.wrap(Base64.getDecoder().decode(parts[2]))));
        readPaths(ByteBuffer.wrap(Base64.getDecoder().decode(parts[1])), trace);
        return trace.build();
    }

    private static void put(ByteArrayOutputStream bytes, long number) {
        long rest = number;
        while ((rest & ~DIGIT) != 0) {
            bytes.write((int) (rest & DIGIT) | MORE);
            rest >>>= 7;
        }
        bytes.write((int) rest);
    }

    private static long get(ByteBuffer bytes) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            int next = bytes.get();
            number |= (long) (next & DIGIT) << shift;
            if ((next & MORE) == 0) {
                return number;
            }
        }
    }
}
