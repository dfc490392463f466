package dev.barbell.runner;

import dev.barbell.protocol.DiscoveredTest;
import java.util.Collection;
import java.util.Set;
import java.util.function.BiConsumer;

/** Runs one framework's tests in a JVM that Barbell has started. */
interface FrameworkDriver {
    /** Runs those of the named tests that are its own, in one go and in the framework's order. */
    interface Session {
        void run(Set<String> tests);
    }

    /**
     * Discovers the tests, and gives them to {@code work} in the framework's order. What the framework shares between
     * all tests lasts until that returns.
     */
    void open(BiConsumer<Collection<DiscoveredTest>, Session> work) throws Exception;
}
