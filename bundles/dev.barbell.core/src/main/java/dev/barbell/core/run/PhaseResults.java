package dev.barbell.core.run;

import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.run.RunLog.Entry;
import dev.barbell.core.run.RunLog.Standing;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Passes one phase's results to the log, the journal and the user's listener. A test that an earlier phase has run is
 * heard of again only if it ends otherwise. Its lock guards the log while several JVMs run.
 */
final class PhaseResults implements ResultListener, TestListener {
    private final RunPlan plan;
    private final RunLog log;
    private final RunJournal journal;
    private final RunContext context;
    private final Function<SuiteId, Standing> standingOfSuite;
    private final Map<TestKey, Entry> earlier;

    PhaseResults(
            RunPlan plan,
            RunLog log,
            RunJournal journal,
            RunContext context,
            Function<SuiteId, Standing> standingOfSuite) {
        this.plan = plan;
        this.log = log;
        this.journal = journal;
        this.context = context;
        this.standingOfSuite = standingOfSuite;
        earlier = new HashMap<>(log.entries());
    }

    /** The phase's context, with this as its listener. */
    RunContext context() {
        return context.heardBy(this);
    }

    @Override
    public synchronized void ended(ObservedTest run) {
        TestMethod test = run.result().test();
        TestKey key = plan.keyOf(test);
        Standing standing = standingOfSuite.apply(test.suite());
        Entry before = earlier.get(key);
        if (before != null && run.passedOnlyPartOf(before.run())) {
            return;
        }
        if (before == null && standing == Standing.CONFIRMED) {
            correct(run, standing);
        } else if (before == null) {
            boolean probes = context.probed() != null;

            journal.ended(
                    run, probes && plan.known(key).map(KnownTest::needsProbes).orElse(true));
            if (log.add(new Entry(run, standing, probes))) {
                context.host().progress().step(test.name());
            }
        } else if (before.run().failed() != run.failed()) {
            correct(run, standing == Standing.SHORTCUT ? Standing.DISPUTED : standing);
        } else if (!log.entries().getOrDefault(key, before).run().equals(before.run())) {
            // The build's rerun has undone a correction.
            correct(run, standing);
        } else if (standing != Standing.SHORTCUT) {
            log.add(new Entry(before.run(), standing, before.probed() && context.probed() != null));
        }
    }

    private void correct(ObservedTest run, Standing standing) {
        journal.ended(run, false);
        log.add(new Entry(run, standing, context.probed() != null));
        context.listener()
                .corrected(
                        run.found().planned(),
                        new Ending(run.result().outcome(), run.result().stackTrace(), false));
    }

    @Override
    public synchronized void failedOutsideTests(SuiteId suite, Ending ending) {
        ObservedTest run = ObservedTest.outsideTests(suite, ending.stackTrace());
        if (!log.failuresOutsideTests().containsKey(suite)) {
            started(run.found().planned(), run.found().name());
            ended(run.found().planned(), ending);
        }
        log.failedOutsideTests(suite, new Entry(run, standingOfSuite.apply(suite), context.probed() != null));
    }

    @Override
    public synchronized void ranOnce(OnceOnlyTrace code) {
        journal.ranOnce(code);
    }

    @Override
    public synchronized void wrote(Path file) {
        log.wrote(file);
    }

    private boolean isNew(Planned test) {
        return !earlier.containsKey(plan.keyOf(test.test()));
    }

    @Override
    public void planned(List<Planned> tests) {
        context.listener().planned(tests.stream().filter(this::isNew).toList());
    }

    @Override
    public synchronized void started(Planned test, String invocation) {
        if (isNew(test)) {
            context.listener().started(test, invocation);
        }
    }

    @Override
    public synchronized void ended(Planned test, Ending ending) {
        if (isNew(test)) {
            context.listener().ended(test, ending);
        }
    }
}
