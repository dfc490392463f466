package dev.barbell.model.diversity;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts a scope's figures and its suggestion into words. */
public record DiversityAdvice(Diversity diversity, CodeScope scope) {
    public static final String CAVEAT = "No input may exist for that.";
    private static final int MOST_NAMED = 4;

    /** The value that the suggested vector has at a conditional which its original reached. */
    public record Push(Decision decision, double value) {}

    public static String figure(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    /** π, or why there is none, and what it lacks. */
    public String summary() {
        List<String> edited = scope.decisions().stream()
                .filter(decision -> !diversity.matrix().isComplete(decision))
                .map(decision -> ShortNames.ofMethod(diversity
                        .matrix()
                        .decisions()
                        .get(decision)
                        .place()
                        .body()
                        .key()))
                .distinct()
                .toList();
        return edited.isEmpty()
                ? pi()
                : pi() + " Counts are missing in " + edited.get(0)
                        + (edited.size() > 1 ? " and " + NumberFormats.count(edited.size() - 1, "more method") : "")
                        + ", as some tests ran other conditionals there. Refresh the recording.";
    }

    /** The full suggestion, or why there is none. Empty if no test has an angle. */
    public String advice() {
        return fullSuggestion()
                .orElse(
                        diversity.spread(scope).withAngle() == 0
                                ? ""
                                : "There is no suggestion, as other tests already push it the opposite way.");
    }

    private String pi() {
        AngleSpread spread = diversity.spread(scope);
        String title = scope.title();
        if (scope.decisions().isEmpty()) {
            return title + " has no conditionals, so there is no diversity to measure.";
        } else if (spread.tests() == 0) {
            return title + " has " + NumberFormats.count(scope.decisions().size(), "conditional")
                    + " that no test reaches, so there is no π.";
        } else if (spread.withAngle() == 0) {
            return title + " has no π: "
                    + (spread.tests() == 1
                            ? "its one test makes"
                            : "each of its " + NumberFormats.count(spread.tests(), "test") + " makes")
                    + " every conditional true as often as false, and a vector of zeros has no angle.";
        }
        String leftOut = spread.allZero() == 0
                ? ""
                : " Left out: " + NumberFormats.count(spread.allZero(), "test")
                        + " with a vector of zeros, which has no angle.";
        if (spread.pi().isEmpty()) {
            return title + " has no π, which takes two tests. Only one "
                    + (leftOut.isEmpty() ? "reaches it." : "has an angle there.") + leftOut;
        }
        return title + " has π = " + figure(spread.pi().getAsDouble()) + " over "
                + NumberFormats.count(spread.withAngle(), "test")
                + " and " + NumberFormats.count(scope.decisions().size(), "conditional") + "."
                + (spread.alike() < 2
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                " %s%,d push it in exactly the same way.",
                                spread.alike() == spread.tests() ? "All " : "",
                                spread.alike()))
                + leftOut;
    }

    public List<Push> suggestedVector() {
        CountMatrix matrix = diversity.matrix();
        return diversity.spread(scope).suggestion().stream()
                .flatMap(suggestion -> scope.decisions().stream()
                        .flatMap(decision -> Stream.of(matrix.column(decision).of(suggestion.test()))
                                .filter(BranchCounts::reached)
                                .map(counts -> new Push(matrix.decisions().get(decision), 0.0 - counts.diversity()))))
                .toList();
    }

    /** As in {@code Make line 11 always true and line 10 mostly false}, with the strongest pushes first. */
    public Optional<String> suggestion() {
        return suggestion(MOST_NAMED, decision -> Optional.empty());
    }

    /** The same with other names than their lines for some conditionals. */
    public Optional<String> suggestion(int mostNamed, Function<Decision, Optional<String>> names) {
        List<Push> pushes = suggestedVector().stream()
                .filter(push -> push.value() != 0)
                .sorted(Comparator.comparingDouble(push -> -Math.abs(push.value())))
                .toList();
        if (pushes.isEmpty()) {
            return Optional.empty();
        }
        List<String> phrases = new ArrayList<>(pushes.stream()
                .limit(mostNamed)
                .map(push ->
                        names.apply(push.decision()).orElseGet(() -> nameOf(push.decision())) + " " + direction(push))
                .toList());
        if (pushes.size() > mostNamed) {
            phrases.add("reverse " + NumberFormats.count(pushes.size() - mostNamed, "more conditional"));
        }
        String last = phrases.remove(phrases.size() - 1);
        return Optional.of("Make " + (phrases.isEmpty() ? "" : String.join(", ", phrases) + " and ") + last);
    }

    /** The suggestion with its source, its gain and its caveat. */
    public Optional<String> fullSuggestion() {
        return suggestion()
                .flatMap(words -> diversity
                        .spread(scope)
                        .suggestion()
                        .map(best -> words + ". That is the opposite of "
                                + ShortNames.withoutPackages(diversity.idOf(best.test())) + ", and would give π = "
                                + figure(best.pi()) + ". " + CAVEAT));
    }

    private String nameOf(Decision decision) {
        List<Decision> all = diversity.matrix().decisions();
        boolean oneFile = diversity
                .firstIn(scope)
                .place()
                .file()
                .path()
                .equals(all.get(scope.decisions().get(scope.decisions().size() - 1))
                        .place()
                        .file()
                        .path());
        boolean shared = scope.decisions().stream()
                        .map(all::get)
                        .filter(other -> other.line() == decision.line()
                                && other.place().index() == decision.place().index())
                        .count()
                > 1;
        return (decision.kind() == Decision.Kind.ARM ? "the case on " : "")
                + (oneFile ? "line " + decision.line() : decision.where())
                + (shared && decision.column() > 0 ? " (column " + decision.column() + ")" : "");
    }

    private static String direction(Push push) {
        boolean always = Math.abs(push.value()) == 1;
        if (push.decision().kind() == Decision.Kind.ARM) {
            return (push.value() > 0 ? (always ? "always" : "mostly") : (always ? "never" : "rarely")) + " chosen";
        }
        return (always ? "always " : "mostly ") + (push.value() > 0);
    }
}
