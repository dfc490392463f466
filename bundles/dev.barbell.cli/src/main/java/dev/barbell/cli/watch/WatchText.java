package dev.barbell.cli.watch;

import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.run.RunListing;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.function.Function;

/** Names each failure at once, lists a round as {@code run} does, and keeps one line of status between rounds. */
record WatchText(Terminal terminal, Function<String, String> rerunCommand) implements WatchOutput {
    @Override
    public void started() {
        clearStatus();
    }

    @Override
    public void ended(TestMethod test, Outcome outcome, String stackTrace, ProgressBar progress) {
        if (outcome == Outcome.FAILED) {
            progress.tell("✗ " + terminal.name(test.name()) + ": "
                    + stackTrace.lines().findFirst().orElse(""));
        }
    }

    @Override
    public void finished(RunReport report) {
        new RunListing(report, rerunCommand).print(report.notes(), terminal);
        terminal.line("");
        terminal.out().flush();
    }

    @Override
    public void problem(String message) {
        terminal.message(message);
    }

    @Override
    public void idle(boolean green) {
        String status =
                (green ? "All tests pass." : "Not passing.") + " Watching for saves. Keys: r rerun, a run all, q quit";
        if (terminal.errColumns() > 0) {
            terminal.status(status);
        } else {
            terminal.message(status);
        }
    }

    @Override
    public void clearStatus() {
        terminal.status("");
    }
}
