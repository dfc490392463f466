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
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ClassUses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs every test with probes, as the build would, and writes each to the journal as it ends. */
final class RecordingRun {
    private final Path root;
    private final RunContext context;
    private final Program program;
    private final Recording.Run run;
    private final Journal journal;
    private final Map<String, TestRun> runs = new LinkedHashMap<>();
    private final List<OnceOnly> beforeFirstTest = new ArrayList<>();
    private boolean begun;

    RecordingRun(Path root, RunContext context, Program program, Recording.Run run, Journal journal) {
        this.root = root;
        this.context = context;
        this.program = program;
        this.run = run;
        this.journal = journal;
    }

    Collection<TestRun> record(List<Suite> suites) throws IOException, InterruptedException {
        Set<String> initialized = program.methods().stream()
                .filter(method -> method.signature().equals(Method.STATIC_INITIALIZER))
                .map(Method::className)
                .collect(Collectors.toSet());
        for (Suite suite : suites) {
            record(suite, new ClassUses(suite.tests().classes(), initialized));
        }
        return runs.values();
    }

    private void record(Suite suite, ClassUses uses) throws IOException, InterruptedException {
        Progress progress = context.host().progress();
        String stage = context.project().modules().size() > 1 ? "Recording " + suite.module() : "Recording tests";
        List<List<String>> batches = suite.batches();
        progress.stage(stage, Progress.UNKNOWN);
        Forks.each(batches, suite.tests().forks(), (classes, fork) -> {
            try (ModuleRunner runner =
                    new ModuleRunner(suite.module(), suite.tests(), classes, context, fork, this::add)) {
                List<FoundTest> tests = runner.discover();
                if (batches.size() == 1) {
                    progress.stage(stage, tests.size());
                }
                context.host()
                        .listener()
                        .planned(tests.stream().map(FoundTest::planned).toList());
                runner.run(tests, result -> add(result, uses));
            }
        });
    }

    private synchronized void add(OnceOnly code) {
        if (begun) {
            journal.add(code);
        } else {
            beforeFirstTest.add(code);
        }
    }

    /** The store is not touched until there is a test to put in it, so a run that finds none loses nothing. */
    private synchronized void add(TestRun test, ClassUses uses) {
        if (!begun) {
            begun = true;
            journal.begin(program, run);
            beforeFirstTest.forEach(journal::add);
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
                        ran ? uses.of(test.found().className(), result.test().methodName()) : List.of())));
    }
}
