package dev.barbell.model.verdicts;

import dev.barbell.model.recording.RecordedTest;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** The verdict on a test method, all of whose invocations have one. */
public record TestVerdict(List<Verdict> invocations) {
    /** Of its invocations' verdicts, the first with the weakest grade. */
    public Verdict weakest() {
        return Collections.max(invocations, Comparator.comparing(Verdict::grade));
    }

    public Grade grade() {
        return weakest().grade();
    }

    public RecordedTest test() {
        return weakest().subject().test();
    }

    public String id() {
        return weakest().subject().testId();
    }

    /** Says what is known, and no more. */
    public String sentence(UnaryOperator<String> shorten) {
        Verdict verdict = weakest();
        long others = invocations.stream()
                        .map(each -> each.keeper().testId())
                        .distinct()
                        .count()
                - 1;
        String keeper = shorten.apply(verdict.keeper().testId()) + (others == 0 ? "" : " and " + others + " more");
        if (verdict.isCopy()) {
            return "adds no coverage beyond " + keeper + ", and has the same code";
        }
        return switch (verdict.grade()) {
            case REDUNDANT -> "adds no coverage beyond " + keeper + "; inputs and assertions differ";
            case SAME_PATH ->
                "makes the same calls as " + keeper + ", but takes statements or outcomes that it does not";
            case CONTAINED ->
                "makes only calls that " + keeper
                        + " makes too, in that order, but takes statements or outcomes that it does not";
        };
    }
}
