package dev.barbell.core;

import dev.barbell.model.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;

/** The analysis of the stored recording. It is {@code stale} if a source file has changed since. */
public record Ranking(Analysis analysis, boolean stale) {
    public static final String STALE =
            "The sources have changed since the recording. Run the affected tests to bring it up to date.";

    /** All that the reader of the result should know about what it did not see. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(stale ? List.of(STALE) : List.of());
        notes.addAll(analysis.getNotes());
        return notes;
    }
}
