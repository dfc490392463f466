package dev.barbell.model.mutation;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A small change to a method, and how the tests took it. Tests go by their keys.
 *
 * @param index of its instruction, which tells like changes on one line apart
 * @param coveredBy the tests that run it. Where the status is unknown, none means that any may
 */
public record Mutant(
        String className,
        String method,
        String descriptor,
        int line,
        String mutator,
        int index,
        String description,
        Status status,
        List<TestKey> killedBy,
        List<TestKey> coveredBy) {
    /** Later ones overrule earlier ones, where several modules' tests have tried a mutant. */
    public enum Status {
        UNCOVERED,
        SURVIVED,
        /** It timed out, ran out of memory or could not be tried, so no test is known to kill it or to miss it. */
        UNKNOWN,
        KILLED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Mutant {
        Stream.of(className, method, descriptor, mutator, description, status).forEach(Objects::requireNonNull);
        killedBy = List.copyOf(killedBy);
        coveredBy = List.copyOf(coveredBy);
    }

    /** Unique within a version of the code. */
    public String id() {
        return className + "#" + method + descriptor + ":" + line + ":" + mutator + ":" + index;
    }

    /** As in {@code Parser.next}. */
    public String methodName() {
        return ShortNames.ofMethod(className + "#" + method + "()");
    }

    /** As in {@code Parser.next:14 negated conditional}. */
    public String title() {
        return methodName() + ":" + line + " " + description;
    }

    public boolean isCovered() {
        return !coveredBy.isEmpty();
    }

    public boolean survives() {
        return status == Status.SURVIVED || status == Status.UNCOVERED;
    }

    /** Whether it is not known how the test takes it. */
    public boolean isUnknownFor(TestKey test) {
        return status == Status.UNKNOWN && (coveredBy.isEmpty() || coveredBy.contains(test));
    }

    /** The same mutant with the tests of another module too. */
    Mutant plus(Mutant other) {
        return new Mutant(
                className,
                method,
                descriptor,
                line,
                mutator,
                index,
                description,
                Collections.max(List.of(status, other.status)),
                Stream.concat(killedBy.stream(), other.killedBy.stream())
                        .distinct()
                        .toList(),
                Stream.concat(coveredBy.stream(), other.coveredBy.stream())
                        .distinct()
                        .toList());
    }
}
