package dev.barbell.core;

import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.change.Impact;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The recorded tests in a strategy's order, given today's files.
 *
 * @param because why each affected test is, by its key
 * @param weights only {@code mfwa} has them
 */
public record Order(
        Ranking ranking,
        Strategy strategy,
        List<RankedTest> tests,
        Map<String, List<String>> because,
        Impact impact,
        Optional<EventWeights> weights) {
    private static final int FILES_NAMED = 3;

    /** What has changed, then what the recording did not see. */
    public List<String> notes() {
        List<String> notes = notesForRun();
        if (!impact.files().isEmpty() && impact.changedInputs().isEmpty()) {
            notes.add(0, "The sources have changed since the recording, but no recorded test is affected.");
        }
        return notes;
    }

    /** The same without the changes that affect no test. */
    public List<String> notesForRun() {
        List<String> notes = new ArrayList<>();
        List<String> files = impact.changedInputs();
        if (impact.hasOlderTests()) {
            notes.add(
                    "An older Barbell recorded some tests without their inputs, so they count as affected until they have run.");
        }
        if (!files.isEmpty()) {
            String names = files.stream().limit(FILES_NAMED).collect(Collectors.joining(", "));
            notes.add(String.format(
                    Locale.ROOT,
                    "The sources have changed since the recording (%s%s), which affects %,d of %s.",
                    names,
                    files.size() > FILES_NAMED ? " and " + (files.size() - FILES_NAMED) + " more" : "",
                    tests.stream().filter(RankedTest::isAffected).count(),
                    Figures.count(tests.size(), "test method")));
        }
        weights.ifPresent(known -> notes.addAll(known.notes()));
        notes.addAll(ranking.analysis().getNotes());
        return notes;
    }

    public boolean stale() {
        return impact.isStale();
    }
}
