package dev.barbell.source;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Trace;
import dev.barbell.source.copy.StateBrackets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A program, its instrumented classes, and the way back from the slots that they count in to its counters. */
public final class InstrumentedProgram {
    private final Program program;
    private final Map<String, Path> classes;
    private final int[] counterOfSlot;
    private final int[] bodyOfSlot;
    private final ParseTime parseTime;

    InstrumentedProgram(Program program, Map<String, Path> classes, int[] counterOfSlot, ParseTime parseTime) {
        this.parseTime = parseTime;
        this.program = program;
        this.classes = Map.copyOf(classes);
        this.counterOfSlot = counterOfSlot;
        bodyOfSlot = Arrays.stream(counterOfSlot)
                .map(counter -> counter < 0
                        ? Trace.OUTSIDE
                        : program.placeOfCounter(counter).index())
                .toArray();
    }

    public Program program() {
        return program;
    }

    /** The folder of the classes that stand in for a module's own. It lacks the classes that have no probes. */
    public Path classesOf(String module) {
        return Objects.requireNonNull(classes.get(module), module);
    }

    /** The same with the probes for data states, in classes that go into a new folder in {@code scratch}. */
    public InstrumentedProgram withStates(Path scratch) throws IOException {
        Map<String, Path> folders = new HashMap<>();
        for (Map.Entry<String, Path> module : classes.entrySet()) {
            Path folder = Files.createTempDirectory(scratch, "states");
            StateBrackets.addAll(module.getValue(), folder);
            folders.put(module.getKey(), folder);
        }
        return new InstrumentedProgram(program, folders, counterOfSlot, parseTime);
    }

    public ParseTime parseTime() {
        return parseTime;
    }

    public int slots() {
        return counterOfSlot.length;
    }

    /** {@link Trace#OUTSIDE} for a slot that is not in use. */
    public int bodyOf(int slot) {
        return slot >= 0 && slot < bodyOfSlot.length ? bodyOfSlot[slot] : Trace.OUTSIDE;
    }

    /** Negative for a slot that is not in use. */
    public int counterOf(int slot) {
        return slot >= 0 && slot < counterOfSlot.length ? counterOfSlot[slot] : -1;
    }
}
