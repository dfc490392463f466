package dev.barbell.agent;

import dev.barbell.probes.ProbeCounts;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What was used between two events, or by one class's initializer. */
final class IntervalInputs {
    final int number;
    final Thread thread = Thread.currentThread();
    final Set<UsedInput> inputs = new HashSet<>();
    final Set<SharedWork> reliedOn = new HashSet<>();

    /** What the probes counted, for an initializer that has no probes of its own. */
    @Nullable
    ProbeCounts counts;

    /** The class whose initializer it is, if the probes report what that ran by themselves. */
    String probedClass = "";

    IntervalInputs(int number) {
        this.number = number;
    }
}
