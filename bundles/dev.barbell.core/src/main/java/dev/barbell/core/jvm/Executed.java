package dev.barbell.core.jvm;

import com.google.common.collect.Sets;
import dev.barbell.model.recording.Trace;
import java.util.Set;

/**
 * What ran over one stretch of time.
 *
 * @param classes the top-level classes without probed copies that were entered
 */
record Executed(Trace trace, Set<String> classes) {
    static final Executed NOTHING = new Executed(Trace.EMPTY, Set.of());

    Executed plus(Executed other) {
        return new Executed(
                trace.plus(other.trace),
                classes.containsAll(other.classes) ? classes : Set.copyOf(Sets.union(classes, other.classes)));
    }

    /** Without as many counts as {@code other} has. */
    Executed beyond(Executed other) {
        return trace.isEmpty() ? this : new Executed(trace.beyond(other.trace), classes);
    }
}
