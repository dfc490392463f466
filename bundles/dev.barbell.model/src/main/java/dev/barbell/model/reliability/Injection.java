package dev.barbell.model.reliability;

import com.google.common.hash.Hashing;
import dev.barbell.model.recording.TestKey;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One trial: one fault in one variable during one test.
 *
 * @param number counts the variable's trials from 1
 * @param test absent if no test would serve
 * @param read the fault fell on this of the test's reads of the variable, from 1
 * @param site absent if the JVM ended before it could say
 * @param fault in words; for a void trial, why it is void
 * @param spatial its σ, and {@code temporal} its τ
 */
public record Injection(
        String variable,
        int number,
        @Nullable TestKey test,
        long read,
        @Nullable Site site,
        String fault,
        TrialEffect effect,
        int spatial,
        int temporal) {
    /** {@code visit} counts the times that the test came there, from 1. */
    public record Site(String className, int line, long visit) {}

    public record Slot(String variable, int number) {}

    public Injection {
        Objects.requireNonNull(variable, "variable");

        Objects.requireNonNull(fault, "fault");
        Objects.requireNonNull(effect, "effect");
    }

    /** Tells it from the other trials of its campaign. */
    public Slot slot() {
        return new Slot(variable, number);
    }

    /** Short enough to type, and the same in every campaign. */
    public String id() {
        return Hashing.murmur3_32_fixed().hashUnencodedChars(variable) + "-" + number;
    }
}
