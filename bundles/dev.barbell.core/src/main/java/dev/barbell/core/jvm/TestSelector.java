package dev.barbell.core.jvm;

import java.util.List;

/** Decides what a run in the build's own order takes in. */
public interface TestSelector {
    /**
     * Returns those that are to run. It is asked for each class or for many at once, and may be asked about a test
     * again.
     *
     * @param mayReorder whether the order of the answer can be followed
     */
    List<FoundTest> select(List<FoundTest> found, boolean mayReorder);

    /** Asked between classes. */
    boolean goesOn();
}
