package dev.barbell.core;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.RiskBearer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The analysis of the stored recording. It is {@code stale} if a source file has changed since. */
public record Ranking(Analysis analysis, boolean stale) {
    public static final String HOW_TO_REFRESH =
            "Refresh it by running the tests that enter the changed files (run --refresh).";

    private static final String STALE = "The sources have changed since the recording. " + HOW_TO_REFRESH;

    public Map<String, Double> riskByClass() {
        return analysis.getClasses().stream()
                .collect(Collectors.toMap(ClassNode::getName, ClassNode::getRisk, Math::max));
    }

    /** All that the reader of the result should know about what it did not see. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(stale ? List.of(STALE) : List.of());
        notes.addAll(analysis.getNotes());
        return notes;
    }

    public static <T extends RiskBearer> List<T> riskiestFirst(List<T> all) {
        return all.stream()
                .sorted(Comparator.comparingDouble(RiskBearer::getRisk).reversed())
                .toList();
    }
}
