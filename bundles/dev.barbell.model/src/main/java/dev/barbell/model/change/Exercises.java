package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Credit;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Trace;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** What each test of a recording ran, worked out once for any number of changes. */
public final class Exercises {
    private record Version(Counters counters, Credit credit, IdentityHashMap<Trace, RoaringBitmap> moved) {}

    private final Recording recording;
    private final Map<String, Version> versions = new HashMap<>();
    private final IdentityHashMap<RecordedTest, Exercise> known = new IdentityHashMap<>();
    private final Supplier<Set<Input>> inputs = Suppliers.memoize(this::findInputs);

    public Exercises(Recording recording) {
        this.recording = recording;
    }

    public Recording recording() {
        return recording;
    }

    /** Does the work now, which the first change would otherwise wait for. */
    public void prepare() {
        recording.tests().stream()
                .map(this::of)
                .forEach(exercise -> exercise.own().stream().limit(1).forEach(exercise::depthOf));
    }

    /** Whether any test has it. */
    boolean hasInput(Input input) {
        return inputs.get().contains(input);
    }

    private Set<Input> findInputs() {
        return recording.tests().stream()
                .flatMap(test -> test.footprint().dependencies().stream())
                .distinct()
                .flatMap(dependency -> dependency.inputs().stream())
                .collect(Collectors.toSet());
    }

    synchronized Exercise of(RecordedTest test) {
        return known.computeIfAbsent(test, this::workOut);
    }

    private Exercise workOut(RecordedTest test) {
        Footprint footprint = test.footprint();
        Version version = versions.computeIfAbsent(footprint.codeVersion(), name -> {
            Program program = recording.version(name);
            return new Version(new Counters(program), new Credit(recording, program), new IdentityHashMap<>());
        });
        RoaringBitmap own = new RoaringBitmap();
        footprint.invocations().forEach(invocation -> own.or(invocation.trace().moved()));
        RoaringBitmap setUp = new RoaringBitmap();
        Stream.concat(footprint.shared().stream(), footprint.reliedOn())
                .forEach(trace -> setUp.or(version.moved().computeIfAbsent(trace, Trace::moved)));
        // An initializer may have been recorded on another version, of which only the calls carry over.
        version.credit()
                .onceOnlyOf(test)
                .forEach(trace -> setUp.or(version.moved()
                        .computeIfAbsent(trace, once -> version.counters().around(once.moved()))));
        return new Exercise(test, version.counters(), own, setUp);
    }
}
