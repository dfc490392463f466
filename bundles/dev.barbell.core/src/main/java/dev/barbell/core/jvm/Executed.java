package dev.barbell.core.jvm;

import com.google.common.collect.Sets;
import dev.barbell.model.recording.Dependency;
import dev.barbell.model.recording.Input;
import dev.barbell.model.recording.Trace;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What ran over one stretch of time.
 *
 * @param used its inputs, as the agent names them
 * @param reliedOn the earlier work whose results it used
 */
record Executed(Trace trace, Dependency used, Set<Dependency> reliedOn) {
    static final Executed NOTHING = new Executed(Trace.EMPTY, Dependency.NONE, Set.of());

    Executed plus(Executed other) {
        return new Executed(
                trace.plus(other.trace),
                used.inputs().containsAll(other.used.inputs())
                        ? used
                        : used.isEmpty() ? other.used : Dependency.on(Sets.union(used.inputs(), other.used.inputs())),
                reliedOn.containsAll(other.reliedOn) ? reliedOn : Set.copyOf(Sets.union(reliedOn, other.reliedOn)));
    }

    /** Without as many counts as {@code other} has. */
    Executed beyond(Executed other) {
        return trace.isEmpty() ? this : new Executed(trace.beyond(other.trace), used, reliedOn);
    }

    /** For what a framework does for all tests at once. Its look at one test's class is nothing to the others. */
    Executed withoutReflection() {
        return new Executed(
                trace,
                Dependency.on(Sets.filter(used.inputs(), input -> input.kind() != Input.Kind.DECLARATIONS)),
                reliedOn);
    }

    Stream<Dependency> dependencies() {
        return Stream.concat(Stream.of(used), reliedOn.stream());
    }
}
