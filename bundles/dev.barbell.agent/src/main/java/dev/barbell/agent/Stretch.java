package dev.barbell.agent;

import dev.barbell.probes.Harvest;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What was used between two events, or by one class's initializer. */
final class Stretch {
    final int number;
    final Thread thread = Thread.currentThread();
    final Set<Input> inputs = new HashSet<>();
    final Set<SharedWork> reliedOn = new HashSet<>();

    /** What the probes counted, for an initializer that has no probes of its own. */
    @Nullable
    Harvest counts;

    /** The class whose initializer it is, if the probes report what that ran by themselves. */
    String probedClass = "";

    Stretch(int number) {
        this.number = number;
    }
}
