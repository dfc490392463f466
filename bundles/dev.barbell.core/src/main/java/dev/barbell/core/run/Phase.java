package dev.barbell.core.run;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;

/** A part of a run. Each test has its result from one phase. */
sealed interface Phase {
    boolean probes();

    /**
     * Barbell's runner runs the new tests of these suites, and then in their order those whose place is before
     * {@code end}.
     */
    record Replay(List<Suite> suites, int end, boolean probes, boolean repeatsChanged) implements Phase {}

    /**
     * The tests run as the build runs them, or where there is none in their framework's own order.
     *
     * @param suites the names of those that are due; with {@code all}, every suite is, known or not
     */
    record AsBuilt(Set<String> suites, boolean all, boolean probes) implements Phase {
        boolean isEmpty() {
            return suites.isEmpty() && !all;
        }

        AsBuilt with(Set<String> further) {
            return new AsBuilt(Set.copyOf(Sets.union(suites, further)), all, probes);
        }
    }
}
