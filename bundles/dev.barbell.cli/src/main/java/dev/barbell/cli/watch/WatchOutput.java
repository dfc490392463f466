package dev.barbell.cli.watch;

import dev.barbell.cli.output.ProgressBar;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;

/** Shows what {@code watch} does, as text or as JSON. */
interface WatchOutput {
    void started();

    /** {@code progress} is the round's. A test comes again only if its outcome has changed. */
    void ended(TestMethod test, Outcome outcome, String stackTrace, ProgressBar progress);

    void finished(RunReport report);

    void problem(String message);

    void idle(boolean green);

    default void clearStatus() {}
}
