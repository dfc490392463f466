package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call or a method reference.
 *
 * @param target the key of the declaration that the compiler chose
 * @param receiver the static type of the receiver, for a virtual call on a project type
 * @param parameters of the declaration, so varargs are one
 * @param early whether it runs before a probe can make its body the current one: in {@code super(...)},
 *     {@code this(...)} or a field's initializer
 * @param reachedBy counters of its body, one of which moves whenever the call runs
 */
public record CallSite(
        String target,
        Dispatch dispatch,
        @Nullable String receiver,
        int line,
        int parameters,
        boolean usesResult,
        boolean early,
        List<Integer> reachedBy) {
    public CallSite {
        Objects.requireNonNull(target, "target");
        Objects.requireNonNull(dispatch, "dispatch");
        reachedBy = List.copyOf(reachedBy);
    }

    public enum Dispatch {
        DIRECT,
        /** Reaches every implementation in the project. */
        PROJECT_VIRTUAL,
        /** Reaches only the implementations that a recording saw. */
        LIBRARY_VIRTUAL
    }
}
