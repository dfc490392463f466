package dev.barbell.core.run;

import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.store.Journal;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs every test with probes, as the build would, and writes each to the journal as it ends. */
final class RecordingRun {
    private final RunContext context;
    private final Footprints footprints;
    private final Runnable begin;
    private final Journal journal;
    private final Plan earlier;
    private final Map<String, TestRun> runs = new LinkedHashMap<>();
    private final List<Runnable> beforeFirstTest = new ArrayList<>();
    private boolean begun;

    /** Leaves out the tests that an {@code earlier} run has done. */
    RecordingRun(RunContext context, Footprints footprints, Runnable begin, Plan earlier, Journal journal) {
        this.context = context;
        this.footprints = footprints;
        this.begin = begin;
        this.earlier = earlier;
        this.journal = journal;
    }

    Collection<TestRun> record(List<Suite> suites) throws IOException, InterruptedException {
        write(() -> journal.add(earlier));
        for (Suite suite : suites) {
            record(suite);
        }
        return runs.values();
    }

    private void record(Suite suite) throws IOException, InterruptedException {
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
                runner.run(tests, this::add);
            }
        });
    }

    /** A class that declares its order and was stopped halfway starts again. */
    private List<FoundTest> stillToRun(List<FoundTest> found) {
        Set<String> done = Set.copyOf(earlier.done());
        Set<String> unfinished = found.stream()
                .map(FoundTest::test)
                .filter(test -> !done.contains(test.key()))
                .map(TestMethod::turn)
                .collect(Collectors.toSet());
        return found.stream()
                .filter(each -> unfinished.contains(each.test().turn()))
                .toList();
    }

    private synchronized void write(Runnable entry) {
        if (begun) {
            entry.run();
        } else {
            beforeFirstTest.add(entry);
        }
    }

    /** The store is not touched until there is a test to put in it, so a run that finds none loses nothing. */
    private synchronized void add(TestRun test) {
        if (!begun) {
            begun = true;
            begin.run();
            beforeFirstTest.forEach(Runnable::run);
        }
        TestResult result = test.result();
        journal.add(footprints.of(test, journal.withHistory(result, false)));
        if (runs.put(result.test().key(), test) == null) {
            context.host().progress().step(result.test().name());
        }
    }
}
