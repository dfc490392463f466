package dev.barbell.model.verdicts;

import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The verdict on a test method, all of whose invocations have one.
 *
 * @param isNeededElsewhere whether it would be safe to remove, but for another class that inherits it
 */
public record TestVerdict(List<InvocationVerdict> invocations, KillMatrix.Check mutation, boolean isNeededElsewhere) {
    TestVerdict checkedBy(KillMatrix matrix) {
        List<TestKey> kept = invocations.stream()
                .map(each -> each.keeper().test().test().key())
                .distinct()
                .toList();
        return grade() == Grade.REDUNDANT
                ? new TestVerdict(invocations, matrix.check(test().test().key(), kept), isNeededElsewhere)
                : this;
    }

    /** Of its invocations' verdicts, the first with the weakest grade. */
    public InvocationVerdict weakest() {
        return Collections.max(invocations, Comparator.comparing(InvocationVerdict::grade));
    }

    public Grade grade() {
        if (mutation != KillMatrix.Check.REFUTED) {
            return weakest().grade();
        }
        return invocations.stream().allMatch(InvocationVerdict::hasTheKeepersCalls) ? Grade.SAME_PATH : Grade.CONTAINED;
    }

    /** Only a duplicate is, and a redundant test whose every mutant the kept tests kill too. */
    public boolean isSafeToRemove() {
        // One without a shape may override another test, which would then run in its place.
        return grade() == Grade.REDUNDANT
                && !isNeededElsewhere
                && test().coverage().shape() != null
                && (weakest().original() != null || mutation == KillMatrix.Check.CONFIRMED);
    }

    public RecordedTest test() {
        return weakest().subject().test();
    }

    public String id() {
        return weakest().subject().testId();
    }

    /** Says what is known, and no more. */
    public String sentence(UnaryOperator<String> shorten, String differences) {
        InvocationVerdict verdict = weakest();
        long others = invocations.stream()
                        .map(each -> each.keeper().testId())
                        .distinct()
                        .count()
                - 1;
        String keeper = shorten.apply(verdict.keeper().testId()) + (others == 0 ? "" : " and " + others + " more");
        if (isSafeToRemove() && verdict.original() != null) {
            return "is safe to remove: it has the same code as "
                    + shorten.apply(verdict.counterpart().testId())
                    + ". If their names promise different things, one of them needs mending";
        }
        String known = switch (verdict.grade()) {
            case REDUNDANT ->
                (isSafeToRemove() ? "is safe to remove: it " : "") + "adds no coverage beyond " + keeper
                        + (mutation == KillMatrix.Check.REFUTED
                                ? ", but kills a mutant that it misses"
                                : "; " + mutation.words());
            case SAME_PATH -> "makes the same calls as " + keeper + ", but " + verdict.beyond();
            case CONTAINED -> "makes only calls that " + keeper + " makes too, in that order, but " + verdict.beyond();
        };
        return known + ". They differ in " + differences;
    }
}
