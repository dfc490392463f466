package dev.barbell.core;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.change.Impact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The analysis of the stored recording.
 *
 * @param stale whether something has changed since
 * @param movedLines whether recorded code may be on other lines now, which a comment can do
 */
public record Ranking(Analysis analysis, boolean stale, boolean movedLines) {
    public static final String HOW_TO_REFRESH =
            "Refresh it by running the tests that enter the changed files (run --refresh).";

    private static final String STALE = "The sources have changed since the recording. " + HOW_TO_REFRESH;

    private static final String MOVED =
            "Comments or layout differ from the recording, whose line numbers these are. " + HOW_TO_REFRESH;

    static Ranking of(Analysis analysis, Impact impact) {
        return new Ranking(analysis, impact.isStale(), impact.hasMovedLines());
    }

    public Map<String, Double> riskByClass() {
        return analysis.getClasses().stream()
                .collect(Collectors.toMap(ClassNode::getName, ClassNode::getRisk, Math::max));
    }

    /** All that the reader of the result should know about what it did not see. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(stale || movedLines ? List.of(stale ? STALE : MOVED) : List.of());
        notes.addAll(analysis.getNotes());
        return notes;
    }

    public static <T extends RiskBearer> List<T> riskiestFirst(List<T> all) {
        return all.stream()
                .sorted(Comparator.comparingDouble(RiskBearer::getRisk).reversed())
                .toList();
    }
}
