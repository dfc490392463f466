package dev.barbell.core.store;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.recording.TraceTranslation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies the steps of one run after another. A step that does not fit what came before throws and changes nothing. */
final class RecordingBuilder {
    private final Map<String, Program> versions = new LinkedHashMap<>();
    private final Map<TestKey, RecordedTest> tests = new LinkedHashMap<>();
    private final Map<String, OnceOnlyTrace> onceOnly = new LinkedHashMap<>();
    private final Set<TestKey> planned = new LinkedHashSet<>();
    private final Set<TestKey> done = new LinkedHashSet<>();
    private final Map<String, Snapshot> snapshots = new LinkedHashMap<>();
    private final EarlierPasses earlierPasses = new EarlierPasses();
    private final IdentityHashMap<Trace, String> checked = new IdentityHashMap<>();
    private final List<ShardManifest> manifests = new ArrayList<>();
    private Map<TestKey, RecordedTest> beforeRun = Map.of();
    private Recording.@Nullable Run run;

    private int results;

    /** A later Barbell may know more of the same version. */
    void add(Program program) {
        versions.remove(program.version());
        versions.put(program.version(), program);
    }

    /** Each run starts with its snapshot. */
    void add(Snapshot snapshot) {
        snapshots.remove(snapshot.id());
        snapshots.put(snapshot.id(), snapshot);
        beforeRun = Map.copyOf(tests);
    }

    Snapshot snapshot(String id) {
        return Objects.requireNonNull(snapshots.get(id), id);
    }

    void add(ShardManifest manifest) {
        manifests.add(manifest);
    }

    List<ShardManifest> manifests() {
        return List.copyOf(manifests);
    }

    void forget(List<TestKey> gone) {
        gone.stream().map(tests::remove).filter(Objects::nonNull).forEach(earlierPasses::add);
    }

    /** A test whose trace would lose anything stays on its version. */
    void advance(Recording.Run next, List<TestKey> carried) {
        Program program = Objects.requireNonNull(versions.get(next.codeVersion()));
        Map<String, TraceTranslation> translations = new HashMap<>();
        Function<String, TraceTranslation> from = version -> translations.computeIfAbsent(
                version, old -> new TraceTranslation(Objects.requireNonNull(versions.get(old)), program));
        IdentityHashMap<Trace, Trace> moved = new IdentityHashMap<>();
        IdentityHashMap<Trace, Boolean> exact = new IdentityHashMap<>();
        for (TestKey key : carried) {
            tests.computeIfPresent(key, (same, test) -> {
                TestCoverage coverage = test.coverage();
                UnaryOperator<Trace> move = UnaryOperator.identity();
                if (!coverage.codeVersion().equals(program.version())) {
                    TraceTranslation translation = from.apply(coverage.codeVersion());
                    if (!Stream.concat(coverage.traces(), coverage.reliedOn())
                            .allMatch(trace -> exact.computeIfAbsent(trace, translation::isExact))) {
                        return test;
                    }
                    move = trace -> moved.computeIfAbsent(trace, old -> translation.of(old, false));
                }
                return new RecordedTest(
                        test.result(), coverage.movedTo(program.version(), next.snapshot(), move), test.failedRun());
            });
        }
        onceOnly.values().removeIf(code -> program.find(code.body(), code.module()) == null);
        onceOnly.replaceAll((key, code) -> from.apply(code.codeVersion()).isExact(code.trace())
                ? new OnceOnlyTrace(
                        code.module(),
                        code.body(),
                        code.counter(),
                        program.version(),
                        from.apply(code.codeVersion()).of(code.trace(), false))
                : code);
        run = next;
    }

    void begin(Recording.Run next) {
        check(next.codeVersion(), Stream.empty());
        run = next;
        planned.clear();
        done.clear();
        beforeRun = Map.copyOf(tests);
    }

    private void check(TestCoverage coverage) {
        check(
                coverage.codeVersion(),
                Stream.concat(
                        coverage.traces(),
                        coverage.reliedOn()
                                .filter(code ->
                                        !coverage.codeVersion().equals(checked.put(code, coverage.codeVersion())))));
    }

    void addEarlier(RecordedTest pass) {
        pass.runs().forEach(this::check);
        earlierPasses.add(pass);
    }

    void add(RecordedTest test) {
        test.runs().forEach(this::check);
        TestKey key = test.test().key();
        RecordedTest earlier = beforeRun.get(key);
        if (earlier != null && test.coverage().whole()) {
            earlierPasses.add(earlier);
        }
        earlierPasses.remove(test);
        tests.put(key, earlier == null ? test : test.after(earlier));
        done.add(key);
        results++;
    }

    /** Whether so few results have been replaced by later ones that reading them all costs next to nothing. */
    boolean hasLittleWaste() {
        return results - tests.size() <= tests.size() / 20;
    }

    void add(RecordingProgress plan) {
        planned.addAll(plan.planned());
        done.addAll(plan.done());
    }

    void add(OnceOnlyTrace code) {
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
        tests.computeIfPresent(result.test().key(), (key, test) -> test.endedAs(result));
        results++;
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
        List<RecordedTest> passes = earlierPasses.newest(tests.size());
        List<TestCoverage> all = Stream.concat(tests.values().stream(), passes.stream())
                .flatMap(RecordedTest::runs)
                .toList();
        all.forEach(coverage -> named.add(coverage.codeVersion()));
        onceOnly.values().forEach(code -> named.add(code.codeVersion()));
        // The newest has the code that was added and that no test runs.
        named.add(Iterables.getLast(versions.keySet()));
        Map<String, Program> kept = new LinkedHashMap<>(versions);
        kept.keySet().retainAll(named);
        Set<@Nullable String> namedSnapshots = new HashSet<>();
        namedSnapshots.add(run.snapshot());
        // The newest tells what the build makes of today's files.
        namedSnapshots.add(Iterables.getLast(snapshots.keySet(), null));
        all.forEach(coverage -> namedSnapshots.add(coverage.snapshot()));
        return Optional.of(new Recording(
                run,
                kept,
                Maps.filterKeys(snapshots, namedSnapshots::contains),
                List.copyOf(tests.values()),
                passes,
                List.copyOf(onceOnly.values()),
                run.complete()
                        ? RecordingProgress.NONE
                        : new RecordingProgress(List.copyOf(planned), List.copyOf(done))));
    }
}
