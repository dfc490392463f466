package dev.barbell.core.jvm;

import com.google.common.collect.Sets;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.Trace;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What ran over one interval of time.
 *
 * @param used its inputs, as the agent names them
 * @param reliedOn the earlier work whose results it used
 */
record IntervalCoverage(Trace trace, InputDependency used, Set<InputDependency> reliedOn) {
    static final IntervalCoverage NOTHING = new IntervalCoverage(Trace.EMPTY, InputDependency.NONE, Set.of());

    IntervalCoverage plus(IntervalCoverage other) {
        return new IntervalCoverage(
                trace.plus(other.trace),
                used.inputs().containsAll(other.used.inputs())
                        ? used
                        : used.isEmpty()
                                ? other.used
                                : InputDependency.on(Sets.union(used.inputs(), other.used.inputs())),
                reliedOn.containsAll(other.reliedOn) ? reliedOn : Set.copyOf(Sets.union(reliedOn, other.reliedOn)));
    }

    /** Without as many counts as {@code other} has. */
    IntervalCoverage beyond(IntervalCoverage other) {
        return trace.isEmpty() ? this : new IntervalCoverage(trace.beyond(other.trace), used, reliedOn);
    }

    /** For what a framework does for all tests at once. Its look at one test's class is nothing to the others. */
    IntervalCoverage withoutReflection() {
        return new IntervalCoverage(
                trace,
                InputDependency.on(Sets.filter(used.inputs(), input -> input.kind() != TestInput.Kind.DECLARATIONS)),
                reliedOn);
    }

    Stream<InputDependency> dependencies() {
        return Stream.concat(Stream.of(used), reliedOn.stream());
    }
}
