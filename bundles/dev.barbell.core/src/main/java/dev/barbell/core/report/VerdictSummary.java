package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.REPORT;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.text;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.Verdicts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The verdicts on a project's tests as a table, and the words around it. */
public record VerdictSummary(RecordingAnalysis analysis) {
    /** A saving of less than this, or of less than this share of the suite, is next to nothing. */
    private static final double SMALL_SECONDS = 1;

    private static final double SMALL_SHARE = 0.02;

    public static final List<Column<RedundancyVerdict>> COLUMNS = List.of(
            field("id", each -> each.getTest().getId()),
            text(
                            "Verdict",
                            "Redundant tests can all go at once without losing coverage",
                            9,
                            (RedundancyVerdict each) -> each.getGrade().label())
                    .field("verdict")
                    .notIn(VIEW),
            text(
                            "Verdict",
                            "Only a duplicate, or a test that mutation has confirmed, is safe to remove",
                            16,
                            VerdictSummary::plainVerdict)
                    .notIn(TERMINAL, REPORT),
            name("Test", "The test method", 50, each -> each.getTest().getId()),
            field("keptBy", each -> each.getKeptBy().getId()),
            field("samePathAs", RedundancyVerdict::getSamePathAs),
            field("sameCode", RedundancyVerdict::isSameCode),
            RankingColumns.duration(each -> each.getTest().getSeconds()),
            field("mutation", each -> each.getMutation().label()),
            text("Keep", "The test to keep", 50, VerdictSummary::keptOf).notIn(REPORT),
            text("They differ in", "What the test has and the kept one has not", 70, RedundancyVerdict::getDifferences)
                    .field("differences")
                    .notIn(REPORT),
            text("Why", "What is known, and the test to keep", 110, RedundancyVerdict::getReason)
                    .field("reason")
                    .notIn(TERMINAL, CSV, VIEW),
            field("safeToRemove", RedundancyVerdict::isSafeToRemove),
            field(
                    "duplicateOf",
                    each -> each.getDuplicateOf() == null
                            ? null
                            : each.getDuplicateOf().getId()));

    private static String plainVerdict(RedundancyVerdict verdict) {
        return switch (verdict.getGrade()) {
            case REDUNDANT -> verdict.isSafeToRemove() ? "safe to remove" : "adds no coverage";
            case SAME_PATH -> "same calls";
            case CONTAINED -> "fewer calls";
        };
    }

    private static String keptOf(RedundancyVerdict verdict) {
        if (verdict.getDuplicateOf() != null) {
            return ShortNames.withoutPackages(verdict.getDuplicateOf().getId()) + ", which has the same code";
        }
        String kept = verdict.getKeptBy().getId();
        String samePath = Objects.requireNonNullElse(verdict.getSamePathAs(), kept);
        return ShortNames.withoutPackages(kept)
                + (verdict.getMutation() == KillMatrix.Check.UNCHECKED
                        ? ""
                        : "; mutation: " + verdict.getMutation().label().replace('-', ' '))
                + (samePath.equals(kept) ? "" : "; same path as " + ShortNames.withoutPackages(samePath));
    }

    /** The test that it is a duplicate of, or else the kept one. */
    public static RankedTest counterpartOf(RedundancyVerdict verdict) {
        return Objects.requireNonNullElse(verdict.getDuplicateOf(), verdict.getKeptBy());
    }

    public List<RedundancyVerdict> graded(Grade grade) {
        return analysis.verdicts().stream()
                .filter(verdict -> verdict.getGrade() == grade)
                .toList();
    }

    public List<RedundancyVerdict> safeToRemove() {
        return analysis.verdicts().stream()
                .filter(RedundancyVerdict::isSafeToRemove)
                .toList();
    }

    public static double secondsOf(List<RedundancyVerdict> verdicts) {
        return verdicts.stream()
                .mapToDouble(verdict -> verdict.getTest().getSeconds())
                .sum();
    }

    public double allSeconds() {
        return analysis.recording().tests().stream()
                .mapToDouble(test -> test.result().seconds())
                .sum();
    }

    /** What removing tests would save, and how many are safe to remove. */
    public String saving() {
        List<RedundancyVerdict> redundant = graded(Grade.REDUNDANT);
        if (redundant.isEmpty()) {
            return "No test is redundant, so there is nothing to save.";
        }
        double seconds = secondsOf(redundant);
        int safe = safeToRemove().size();
        return "Removing " + NumberFormats.count(redundant.size(), "redundant test") + " would save "
                + NumberFormats.duration(seconds) + " of " + NumberFormats.duration(allSeconds())
                + (seconds < Math.max(SMALL_SECONDS, SMALL_SHARE * allSeconds())
                        ? ", which is next to nothing. "
                        : ". ")
                + (safe == 0
                        ? "None is a duplicate or confirmed by mutation, so read each before you remove it."
                        : String.format(
                                Locale.ROOT,
                                "%,d %s safe to remove, for %s.",
                                safe,
                                safe == 1 ? "is" : "are",
                                NumberFormats.duration(secondsOf(safeToRemove()))));
    }

    public String sentence() {
        return String.format(
                Locale.ROOT,
                "Of %s, %,d redundant, %,d same-path and %,d contained.",
                NumberFormats.count(analysis.recording().tests().size(), "test method"),
                graded(Grade.REDUNDANT).size(),
                graded(Grade.SAME_PATH).size(),
                graded(Grade.CONTAINED).size());
    }

    public List<String> notes() {
        Map<Verdicts.Cause, Integer> unjudged = analysis.redundancy().unjudged();
        return unjudged.isEmpty()
                ? List.of()
                : List.of("Test methods not judged: "
                        + unjudged.entrySet().stream()
                                .map(entry -> entry.getValue() + " " + entry.getKey())
                                .collect(Collectors.joining("; "))
                        + ".");
    }
}
