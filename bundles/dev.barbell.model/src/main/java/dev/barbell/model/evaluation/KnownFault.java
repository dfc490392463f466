package dev.barbell.model.evaluation;

import dev.barbell.model.recording.TestKey;
import java.util.Set;

/**
 * A known fault.
 *
 * @param revealedBy the keys of the tests that fail on it
 */
public record KnownFault(String name, double severity, Set<TestKey> revealedBy) {
    public KnownFault {
        revealedBy = Set.copyOf(revealedBy);
    }
}
