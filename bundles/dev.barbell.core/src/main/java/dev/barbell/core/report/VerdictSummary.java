package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.REPORT;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.text;

import dev.barbell.core.analysis.RecordingAnalysis;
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
    public static final List<Column<RedundancyVerdict>> COLUMNS = List.of(
            field("id", each -> each.getTest().getId()),
            text(
                            "Verdict",
                            "Redundant tests can all go at once without losing coverage",
                            9,
                            (RedundancyVerdict each) -> each.getGrade().label())
                    .field("verdict"),
            name("Test", "The test method", 60, each -> each.getTest().getId()),
            field("keptBy", each -> each.getKeptBy().getId()),
            field("samePathAs", RedundancyVerdict::getSamePathAs),
            field("sameCode", RedundancyVerdict::isSameCode),
            RankingColumns.duration(each -> each.getTest().getSeconds()),
            field("mutation", each -> each.getMutation().label()),
            text("Keep", "The test to keep", 100, VerdictSummary::keptOf).notIn(REPORT, VIEW),
            text("Why", "What is known, and the test to keep", 110, RedundancyVerdict::getReason)
                    .field("reason")
                    .notIn(TERMINAL, CSV));

    private static String keptOf(RedundancyVerdict verdict) {
        String kept = verdict.getKeptBy().getId();
        String samePath = Objects.requireNonNullElse(verdict.getSamePathAs(), kept);
        return ShortNames.withoutPackages(kept)
                + (verdict.isSameCode() ? ", which has the same code" : "")
                + (verdict.getMutation() == KillMatrix.Check.UNCHECKED
                        ? ""
                        : "; mutation: " + verdict.getMutation().label().replace('-', ' '))
                + (samePath.equals(kept) ? "" : "; same path as " + ShortNames.withoutPackages(samePath));
    }

    public List<RedundancyVerdict> graded(Grade grade) {
        return analysis.verdicts().stream()
                .filter(verdict -> verdict.getGrade() == grade)
                .toList();
    }

    public double redundantSeconds() {
        return graded(Grade.REDUNDANT).stream()
                .mapToDouble(verdict -> verdict.getTest().getSeconds())
                .sum();
    }

    public double allSeconds() {
        return analysis.recording().tests().stream()
                .mapToDouble(test -> test.result().seconds())
                .sum();
    }

    public String sentence() {
        return String.format(
                Locale.ROOT,
                "Of %s, %,d redundant (%s of %s), %,d same-path and %,d contained.",
                NumberFormats.count(analysis.recording().tests().size(), "test method"),
                graded(Grade.REDUNDANT).size(),
                NumberFormats.duration(redundantSeconds()),
                NumberFormats.duration(allSeconds()),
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
