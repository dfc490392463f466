package dev.barbell.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** State that may outlast a test, such as a static field, a cache or a library's own. {@link InputLog} guards it. */
final class SharedState {
    /** What has last changed it. That work has itself relied on whatever it kept of the earlier. */
    final List<SharedWork> work = new ArrayList<>(1);

    /** The inputs that it may have kept, where Barbell cannot see into it. */
    @Nullable
    Set<UsedInput> kept;

    /** The words for the static field that holds it, if it is such an object. */
    @Nullable
    String field;

    /** Whether {@link StateChanges} knows how that object was before the running interval. */
    boolean isAltered;
}
