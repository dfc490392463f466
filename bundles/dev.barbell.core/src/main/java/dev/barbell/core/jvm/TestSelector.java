package dev.barbell.core.jvm;

import dev.barbell.core.project.TestJvm;
import dev.barbell.model.recording.SuiteId;
import java.util.List;

/** Decides what a run in the build's own order takes in. */
public interface TestSelector {
    /**
     * Returns those that are to run. It is asked for each class or for many at once, and may be asked about a test
     * again.
     *
     * @param mayReorder whether the order of the answer can be followed
     */
    List<RunnableTest> select(List<RunnableTest> found, boolean mayReorder);

    /** Hears how the build has started a suite's JVM, before it is asked about any test in that. */
    default void launched(SuiteId suite, TestJvm jvm) {}

    /** False if it always {@linkplain #goesOn goes on}. The tests then need not wait for it between classes. */
    default boolean mayStop() {
        return true;
    }

    /** Asked between classes. */
    boolean goesOn();
}
