package dev.barbell.runner;

import java.util.Collection;
import java.util.Set;

/** One generation of JUnit. */
interface Driver extends AutoCloseable {
    /** The tests in the order in which JUnit would run them. */
    Collection<FoundTest> discover();

    /** Runs the named tests in one go, in JUnit's order. */
    void run(Set<String> tests);
}
