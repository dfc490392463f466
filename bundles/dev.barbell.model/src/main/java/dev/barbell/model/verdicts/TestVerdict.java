package dev.barbell.model.verdicts;

import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The verdict on a test method, all of whose invocations have one. */
public record TestVerdict(List<InvocationVerdict> invocations, KillMatrix.Check mutation) {
    TestVerdict checkedBy(KillMatrix matrix) {
        List<TestKey> kept = invocations.stream()
                .map(each -> each.keeper().test().test().key())
                .distinct()
                .toList();
        return grade() == Grade.REDUNDANT
                ? new TestVerdict(invocations, matrix.check(test().test().key(), kept))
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

    public RecordedTest test() {
        return weakest().subject().test();
    }

    public String id() {
        return weakest().subject().testId();
    }

    /** Says what is known, and no more. */
    public String sentence(UnaryOperator<String> shorten) {
        InvocationVerdict verdict = weakest();
        long others = invocations.stream()
                        .map(each -> each.keeper().testId())
                        .distinct()
                        .count()
                - 1;
        String keeper = shorten.apply(verdict.keeper().testId()) + (others == 0 ? "" : " and " + others + " more");
        if (mutation == KillMatrix.Check.REFUTED) {
            return "adds no coverage beyond " + keeper + ", but kills a mutant that it misses";
        }
        return switch (verdict.grade()) {
            case REDUNDANT ->
                "adds no coverage beyond " + keeper
                        + (verdict.isCopy() ? ", and has the same code" : "; inputs and assertions differ") + "; "
                        + mutation.words();
            case SAME_PATH ->
                "makes the same calls as " + keeper + ", but takes statements or outcomes that it does not";
            case CONTAINED ->
                "makes only calls that " + keeper
                        + " makes too, in that order, but takes statements or outcomes that it does not";
        };
    }
}
