package dev.barbell.core.store;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKeys;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies the steps of one run after another. A step that does not fit what came before throws and changes nothing. */
final class RecordingBuilder {
    private final Map<String, Program> versions = new HashMap<>();
    private final Map<String, RecordedTest> tests = new LinkedHashMap<>();
    private final Map<String, OnceOnly> onceOnly = new LinkedHashMap<>();
    private final Set<String> planned = new LinkedHashSet<>();
    private final Set<String> done = new LinkedHashSet<>();
    private Map<String, RecordedTest> beforeRun = Map.of();
    private Recording.@Nullable Run run;
    private @Nullable TestKeys keys;

    void add(Program program) {
        versions.putIfAbsent(program.version(), program);
    }

    void begin(Recording.Run next) {
        check(next.codeVersion(), Stream.empty());
        run = next;
        keys = null;
        planned.clear();
        done.clear();
        beforeRun = Map.copyOf(tests);
    }

    void add(RecordedTest test) {
        check(test.footprint().codeVersion(), test.footprint().traces());
        String key = test.test().key();
        RecordedTest earlier = beforeRun.get(key);
        tests.put(key, earlier == null ? test : test.after(earlier));
        done.add(key);
    }

    void add(Plan plan) {
        planned.addAll(plan.planned());
        done.addAll(plan.done());
    }

    void add(OnceOnly code) {
        check(code.codeVersion(), Stream.of(code.trace()));
        onceOnly.put(code.key(), code);
    }

    private void check(String version, Stream<Trace> traces) {
        Program program = Objects.requireNonNull(versions.get(version), version);
        if (!traces.allMatch(trace -> trace.fits(program))) {
            throw new IllegalArgumentException("a trace names code that its program lacks");
        }
    }

    /** The result of a run without probes. */
    void update(TestResult result) {
        if (keys == null) {
            keys = new TestKeys(tests.keySet());
        }
        tests.computeIfPresent(keys.of(result.test()), (key, test) -> test.endedAs(result));
    }

    /** The run has seen every test, so whatever it did not see is gone. Programs that were run by hand stay. */
    void complete() {
        run = Objects.requireNonNull(run).completed();
        String version = run.codeVersion();
        tests.values()
                .removeIf(test ->
                        !done.contains(test.test().key()) && !test.test().isProgram());
        onceOnly.values().removeIf(code -> !code.codeVersion().equals(version));
    }

    /** Nothing if no test has been recorded. Programs that no trace names any more are left behind. */
    Optional<Recording> build() {
        if (run == null || tests.isEmpty()) {
            return Optional.empty();
        }
        Set<String> named = new HashSet<>(List.of(run.codeVersion()));
        tests.values().forEach(test -> named.add(test.footprint().codeVersion()));
        onceOnly.values().forEach(code -> named.add(code.codeVersion()));
        Map<String, Program> kept = new HashMap<>(versions);
        kept.keySet().retainAll(named);
        return Optional.of(new Recording(
                run,
                kept,
                List.copyOf(tests.values()),
                List.copyOf(onceOnly.values()),
                run.complete() ? Plan.NONE : new Plan(List.copyOf(planned), List.copyOf(done))));
    }
}
