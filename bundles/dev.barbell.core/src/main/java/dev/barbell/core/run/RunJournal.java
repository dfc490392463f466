package dev.barbell.core.run;

import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.recording.OnceOnly;
import java.util.List;

/** Stores a run as it goes. */
interface RunJournal {
    /** Tests that are about to run. */
    default void planned(List<FoundTest> tests) {}

    void ranOnce(OnceOnly code);

    /** With {@code traced}, the test's trace is to replace the recorded one. */
    void ended(TestRun run, boolean traced);
}
