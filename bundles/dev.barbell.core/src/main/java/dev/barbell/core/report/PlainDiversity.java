package dev.barbell.core.report;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.diversity.AngleSpread;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.compare.CodeQuotes;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** A scope's diversity for a reader who knows the code and not the method. It reads the recorded sources. */
public record PlainDiversity(RecordingAnalysis analysis, Function<String, Optional<CodeQuotes>> quotesOfFile) {
    private static final int MOST_QUOTED = 2;

    public static PlainDiversity of(RecordingAnalysis analysis) {
        return new PlainDiversity(analysis, analysis.sources().quotes());
    }

    public String summary(CodeScope scope) {
        AngleSpread spread = analysis.diversity().spread(scope);
        if (scope.decisions().isEmpty() || spread.tests() == 0) {
            return scope.title()
                    + (scope.decisions().isEmpty() ? " has no conditions." : " has conditions that no test reaches.");
        }
        return scope.title() + " has conditions that " + NumberFormats.count(spread.tests(), "test")
                + (spread.tests() == 1 ? " reaches" : " reach")
                + (spread.alike() < 2
                        ? "."
                        : String.format(
                                Locale.ROOT,
                                ", and %s%,d take its branches in exactly the same way.",
                                spread.alike() == spread.tests() ? "all " : "",
                                spread.alike()))
                + (scope.decisions().stream().allMatch(analysis.diversity().matrix()::isComplete)
                        ? ""
                        : " Some ran it before an edit, so their counts are missing. Refresh the recording.");
    }

    /** How a new test could differ most, or nothing. */
    public Optional<String> suggestion(CodeScope scope) {
        return new DiversityAdvice(analysis.diversity(), scope)
                .suggestion(
                        MOST_QUOTED,
                        decision -> conditionOf(decision)
                                .map(code -> (decision.kind() == Decision.Kind.FOR_EACH ? "the loop over `" : "`")
                                        + code + "`"));
    }

    /** A case has none. */
    public Optional<String> conditionOf(Decision decision) {
        return quotesOfFile
                .apply(decision.place().file().path())
                .flatMap(quotes -> quotes.conditionAt(decision.line(), decision.column()));
    }
}
