package dev.barbell.agent;

import dev.barbell.probes.Harvest;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Writes what was used since the last event, as the controller's InputReader reads it. */
final class InputWriter {
    private static final AtomicInteger LOADED_CLASSES = new AtomicInteger();
    private static final int NEW = -1;

    interface CountsWriter {
        void write(Harvest counts) throws IOException;
    }

    private final DataOutputStream out;
    private final Map<Input, Integer> numbers = new HashMap<>();

    InputWriter(DataOutputStream out) {
        this.out = out;
    }

    static void classLoaded() {
        LOADED_CLASSES.incrementAndGet();
    }

    /** Ends the current stretch, in which the probes have counted {@code counts}. */
    void write(Harvest counts, CountsWriter countsWriter) throws IOException {
        List<String> stateChanges = JdkCalls.unobserved(GlobalState::harvest);
        Databases.commit();
        WrittenFiles.endStretch();
        Map<String, Long> alterations = Alterations.harvest();
        List<Stretch> stretches;
        synchronized (InputLog.LOCK) {
            Reads.endStretch();
            SharedContexts.endStretch();
            stretches = InputLog.harvest();
            UseProbes.reset();
            CacheProbes.reset();
        }
        stretches.get(stretches.size() - 1).counts = counts;
        out.writeInt(stretches.size());
        for (Stretch stretch : stretches) {
            out.writeInt(stretch.number);
            write(stretch.probedClass);
            out.writeBoolean(stretch.counts != null);
            if (stretch.counts != null) {
                countsWriter.write(stretch.counts);
            }
            write(stretch);
        }
        out.writeInt(stateChanges.size() / 3);
        for (String part : stateChanges) {
            write(part);
        }
        out.writeInt(alterations.size());
        for (Map.Entry<String, Long> altered : alterations.entrySet()) {
            write(altered.getKey());
            out.writeLong(altered.getValue());
        }
        out.writeInt(LOADED_CLASSES.getAndSet(0));
    }

    /** An input is spelled out the first time, and then goes by the number of that. */
    private void write(Stretch stretch) throws IOException {
        out.writeInt(stretch.inputs.size());
        for (Input input : stretch.inputs) {
            Integer known = numbers.putIfAbsent(input, numbers.size());
            out.writeInt(known == null ? NEW : known);
            if (known == null) {
                write(input.kind.name());
                write(input.name);
            }
        }
        out.writeInt(stretch.reliedOn.size());
        for (SharedWork work : stretch.reliedOn) {
            out.writeInt(work.stretch);
            write(work.scope.name());
            write(work.method);
        }
    }

    private void write(String string) throws IOException {
        Events.write(out, string);
    }
}
