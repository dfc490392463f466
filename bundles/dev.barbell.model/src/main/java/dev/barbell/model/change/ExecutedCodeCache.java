package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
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
public final class ExecutedCodeCache {
    private record Version(
            CounterIndex counters, SharedCoverage sharedCoverage, IdentityHashMap<Trace, RoaringBitmap> moved) {}

    private final Recording recording;
    private final Map<String, Version> versions = new HashMap<>();
    private final IdentityHashMap<RecordedTest, ExecutedCode> known = new IdentityHashMap<>();
    private final Supplier<Set<TestInput>> inputs = Suppliers.memoize(this::findInputs);

    public ExecutedCodeCache(Recording recording) {
        this.recording = recording;
    }

    public Recording recording() {
        return recording;
    }

    /** Does the work now, which the first change would otherwise wait for. */
    public void prepare() {
        hasInput(TestInput.of(TestInput.Kind.ENTERED, ""));
        recording.tests().stream()
                .map(this::of)
                .forEach(executedCode -> executedCode.own().stream().limit(1).forEach(executedCode::depthOf));
    }

    /** Whether any test has it, or had it in an earlier pass. */
    boolean hasInput(TestInput input) {
        return inputs.get().contains(input);
    }

    private Set<TestInput> findInputs() {
        return Stream.concat(recording.tests().stream(), recording.earlierPasses().stream())
                .flatMap(test -> test.coverage().dependencies().stream())
                .distinct()
                .flatMap(dependency -> dependency.inputs().stream())
                .collect(Collectors.toSet());
    }

    synchronized ExecutedCode of(RecordedTest test) {
        return known.computeIfAbsent(test, this::workOut);
    }

    private ExecutedCode workOut(RecordedTest test) {
        TestCoverage coverage = test.coverage();
        Version version = versions.computeIfAbsent(coverage.codeVersion(), name -> {
            Program program = recording.version(name);
            return new Version(
                    new CounterIndex(program), new SharedCoverage(recording, program), new IdentityHashMap<>());
        });
        RoaringBitmap own = new RoaringBitmap();
        coverage.invocations().forEach(invocation -> own.or(invocation.trace().moved()));
        RoaringBitmap setUp = new RoaringBitmap();
        Stream.concat(coverage.shared().stream(), coverage.reliedOn())
                .forEach(trace -> setUp.or(version.moved().computeIfAbsent(trace, Trace::moved)));
        // An initializer may have been recorded on another version, of which only the calls carry over.
        version.sharedCoverage()
                .onceOnlyOf(test)
                .forEach(trace -> setUp.or(version.moved()
                        .computeIfAbsent(trace, once -> version.counters().around(once.moved()))));
        return new ExecutedCode(test, version.counters(), own, setUp);
    }
}
