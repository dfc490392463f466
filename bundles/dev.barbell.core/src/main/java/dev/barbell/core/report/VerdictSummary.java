package dev.barbell.core.report;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.text.Figures;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The words around a list of verdicts. */
public record VerdictSummary(RecordingAnalysis analysis, Verdicts verdicts) {
    public VerdictSummary(RecordingAnalysis analysis) {
        this(analysis, analysis.verdicts());
    }

    public List<TestVerdict> graded(Grade grade) {
        return verdicts.tests().stream()
                .filter(verdict -> verdict.grade() == grade)
                .toList();
    }

    public double redundantSeconds() {
        return graded(Grade.REDUNDANT).stream()
                .mapToDouble(verdict -> verdict.test().result().seconds())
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
                Figures.count(analysis.recording().tests().size(), "test method"),
                graded(Grade.REDUNDANT).size(),
                Figures.duration(redundantSeconds()),
                Figures.duration(allSeconds()),
                graded(Grade.SAME_PATH).size(),
                graded(Grade.CONTAINED).size());
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!verdicts.unjudged().isEmpty()) {
            notes.add("Test methods not judged: "
                    + verdicts.unjudged().entrySet().stream()
                            .map(entry -> entry.getValue() + " " + entry.getKey())
                            .collect(Collectors.joining("; "))
                    + ".");
        }
        return notes;
    }
}
