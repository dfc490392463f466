package dev.barbell.core;

import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.store.Journal;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ClassUses;
import dev.barbell.source.TestShapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs every test with probes, as the build would, and writes each to the journal as it ends. */
final class RecordingRun {
    private final Path root;
    private final RunContext context;
    private final Program program;
    private final Recording.Run run;
    private final Journal journal;
    private final Plan earlier;
    private final Map<String, TestRun> runs = new LinkedHashMap<>();
    private final List<Runnable> beforeFirstTest = new ArrayList<>();
    private boolean begun;

    /** Leaves out the tests that an {@code earlier} run has done. */
    RecordingRun(Path root, RunContext context, Recording.Run run, Plan earlier, Journal journal) {
        this.root = root;
        this.context = context;
        program = Objects.requireNonNull(context.probed()).program();
        this.earlier = earlier;
        this.run = run;
        this.journal = journal;
    }

    Collection<TestRun> record(List<Suite> suites) throws IOException, InterruptedException {
        Set<String> watched = program.places().stream()
                .filter(place -> place.body().key().endsWith(Method.STATIC_INITIALIZER) || !program.isProbed(place))
                .map(place -> program.methods().get(place.method()).className())
                .collect(Collectors.toSet());
        write(() -> journal.add(earlier));
        for (Suite suite : suites) {
            record(
                    suite,
                    new ClassUses(suite.tests().classes(), watched),
                    new TestShapes(suite.tests().classes()));
        }
        return runs.values();
    }

    private void record(Suite suite, ClassUses uses, TestShapes shapes) throws IOException, InterruptedException {
        Progress progress = context.host().progress();
        String stage = context.project().modules().size() > 1 ? "Recording " + suite.module() : "Recording tests";
        List<List<String>> batches = suite.batches();
        progress.stage(stage, Progress.UNKNOWN);
        Forks.each(batches, suite.tests().forks(), (classes, fork) -> {
            try (ModuleRunner runner = new ModuleRunner(
                    suite.module(), suite.tests(), classes, context, fork, code -> write(() -> journal.add(code)))) {
                List<FoundTest> tests = stillToRun(runner.discover());
                write(() -> journal.add(
                        new Plan(tests.stream().map(found -> found.test().key()).toList(), List.of())));
                if (batches.size() == 1) {
                    progress.stage(stage, tests.size());
                }
                context.host()
                        .listener()
                        .planned(tests.stream().map(FoundTest::planned).toList());
                runner.run(tests, result -> add(result, uses, shapes));
            }
        });
    }

    /** A class that declares its order and was stopped halfway starts again. */
    private List<FoundTest> stillToRun(List<FoundTest> found) {
        Set<String> done = Set.copyOf(earlier.done());
        Set<String> unfinished = found.stream()
                .map(FoundTest::test)
                .filter(test -> !done.contains(test.key()))
                .map(RecordingRun::turnOf)
                .collect(Collectors.toSet());
        return found.stream()
                .filter(each -> unfinished.contains(turnOf(each.test())))
                .toList();
    }

    private static String turnOf(TestMethod test) {
        return Objects.requireNonNullElse(test.group(), test.name());
    }

    private synchronized void write(Runnable entry) {
        if (begun) {
            entry.run();
        } else {
            beforeFirstTest.add(entry);
        }
    }

    /** The store is not touched until there is a test to put in it, so a run that finds none loses nothing. */
    private synchronized void add(TestRun test, ClassUses uses, TestShapes shapes) {
        if (!begun) {
            begun = true;
            journal.begin(program, run);
            beforeFirstTest.forEach(Runnable::run);
        }
        TestResult result = test.result();
        if (runs.put(result.test().key(), test) == null) {
            context.host().progress().step(result.test().name());
        }
        boolean ran = !test.invocations().isEmpty();
        journal.add(new RecordedTest(
                StoredResults.portable(result, root),
                new Footprint(
                        program.version(),
                        result.outcome() != Outcome.FAILED,
                        test.invocations().stream()
                                .map(invocation -> StoredResults.portable(invocation, root))
                                .toList(),
                        test.shared(),
                        ran ? uses.of(test.found().className(), result.test().methodName()) : List.of(),
                        shapes.of(
                                test.found().className(),
                                result.test().declaringClass(),
                                result.test().methodName()))));
    }
}
