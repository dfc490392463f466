package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.model.recording.OnceOnlyTrace;
import java.util.List;

/** Stores a run as it goes. */
interface RunJournal {
    /** Tests that are about to run. */
    default void planned(List<RunnableTest> tests) {}

    void ranOnce(OnceOnlyTrace code);

    /** With {@code traced}, the test's trace is to replace the recorded one. */
    void ended(ObservedTest run, boolean traced);
}
