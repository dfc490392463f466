package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.model.recording.SuiteId;
import java.util.List;
import java.util.Set;

/** A part of a run. */
sealed interface Phase {
    /** The end of a phase that takes in every place. */
    int ALL = Integer.MAX_VALUE;

    boolean probes();

    /**
     * Barbell's runner runs the new tests of these suites, and then in their order those whose place is before
     * {@code end}.
     */
    record Ranked(List<RunnableSuite> suites, int end, boolean probes) implements Phase {}

    /**
     * Barbell's runner runs all due tests in the build's order, also those that have run. Only that shows what one test
     * does to a later one in the build.
     */
    record InBuildOrder(List<RunnableSuite> suites, boolean probes) implements Phase {}

    /**
     * The build runs the tests, or where there is none their framework does in its own order.
     *
     * @param suites the names of those that are due; with {@code all}, every suite is, known or not
     * @param end only new tests and those before this place run
     */
    record AsBuilt(Set<SuiteId> suites, boolean all, int end, boolean probes) implements Phase {
        boolean isEmpty() {
            return suites.isEmpty() && !all;
        }

        AsBuilt with(Set<SuiteId> further) {
            return new AsBuilt(Set.copyOf(Sets.union(suites, further)), all, end, probes);
        }
    }
}
