package dev.barbell.cli.watch;

import dev.barbell.cli.output.ProgressBar;
import dev.barbell.core.WatchListener;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Gives each round its host and its progress bar, and tells the output of each test as soon as its outcome is known.
 */
final class WatchRounds implements WatchListener, TestListener {
    interface Hosts {
        BuildHost with(ProgressBar progress, TestListener tests) throws IOException;
    }

    private final WatchOutput output;
    private final Supplier<ProgressBar> bars;
    private final Hosts hosts;
    private final Map<TestKey, Outcome> told = new HashMap<>();
    private ProgressBar progress;
    private boolean green;

    WatchRounds(WatchOutput output, Supplier<ProgressBar> bars, Hosts hosts) {
        this.output = output;
        this.bars = bars;
        this.hosts = hosts;
        progress = bars.get();
    }

    /** Whether the last round has come to its end without a failure. */
    boolean isGreen() {
        return green;
    }

    @Override
    public BuildHost started() throws IOException {
        green = false;
        told.clear();
        output.started();
        progress.close();
        progress = bars.get();
        return hosts.with(progress, this);
    }

    /** A test with several invocations has passed only when the last has. */
    @Override
    public void ended(Planned test, Ending ending) {
        if (ending.outcome() == Outcome.FAILED
                || (!test.repeated() && !told.containsKey(test.test().key()))) {
            corrected(test, ending);
        }
    }

    @Override
    public void corrected(Planned test, Ending ending) {
        tell(test.test(), ending.outcome(), ending.stackTrace());
    }

    private void tell(TestMethod test, Outcome outcome, String stackTrace) {
        if (told.put(test.key(), outcome) != outcome) {
            output.ended(test, outcome, stackTrace, progress);
        }
    }

    @Override
    public void finished(RunReport report) {
        report.tests().stream()
                .map(RunReport.Ran::result)
                .forEach(result -> tell(result.test(), result.outcome(), result.stackTrace()));
        progress.close();
        green = report.failures().isEmpty();
        output.finished(report);
    }

    @Override
    public void problem(String message) {
        green = false;
        progress.close();
        output.problem(message);
    }

    @Override
    public void cancelled() {
        progress.close();
    }

    @Override
    public void idle() {
        // The next round then gets to its first test without a pause for that.
        System.gc();
        output.idle(green);
    }
}
