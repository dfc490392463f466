package dev.barbell.core.diagnosis;

import dev.barbell.core.analysis.FailureClues;
import dev.barbell.model.recording.TestResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a test has failed.
 *
 * @param proved whether reruns have shown the cause
 * @param edits those without which it passes, or else those that it ran, the likeliest first
 * @param polluter the id of the earlier test that breaks it
 * @param explanation in sentences
 */
public record Diagnosis(
        String id,
        TestResult result,
        FailureClues clues,
        Cause cause,
        boolean proved,
        List<FailureClues.SuspectLine> edits,
        @Nullable String polluter,
        String explanation) {
    /** The program's likeliest, unless the cause is proved. */
    public List<FailureClues.SuspectLine> statements() {
        return proved ? List.of() : clues.statements();
    }

    public Optional<FailureClues.SuspectLine> likeliest() {
        return Stream.concat(edits.stream(), statements().stream()).findFirst();
    }

    public enum Cause {
        EDIT,
        ORDER,
        CHANCE,
        UNKNOWN;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
