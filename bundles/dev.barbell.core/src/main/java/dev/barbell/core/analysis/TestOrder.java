package dev.barbell.core.analysis;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The recorded tests in a strategy's order, given today's files.
 *
 * @param model the network, and the same tests in Ri-TCP's order
 * @param weights only {@code mfwa} has them
 */
public record TestOrder(
        Analysis model,
        Strategy strategy,
        List<RankedTest> tests,
        ChangeImpact impact,
        Optional<EventWeights> weights) {

    private static final int FILES_NAMED = 3;

    static TestOrder of(Prioritizer orders, Strategy strategy, long seed) {
        OrderingInputs orderingInputs = orders.inputs();
        ChangeImpact impact = orders.impact();

        return new TestOrder(
                orderingInputs.analysis(),
                strategy,
                orderingInputs.ranked(strategy, orders.of(strategy, seed), impact),
                impact,
                strategy.weighsEvents() ? Optional.of(orderingInputs.eventWeights()) : Optional.empty());
    }

    /** What has changed, then what the recording did not see. */
    public List<String> notes() {
        List<String> notes = notesForRun();
        if (!impact.files().isEmpty() && impact.changedInputs().isEmpty()) {
            notes.add(
                    0,
                    "The sources have changed since the recording, but no "
                            + (tests.stream().anyMatch(RankedTest::isAffected)
                                    ? "test is affected beyond those that failed."
                                    : "recorded test is affected."));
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
                    "The project has changed since the recording (%s%s), which affects %,d of %s.",
                    names,
                    files.size() > FILES_NAMED ? " and " + (files.size() - FILES_NAMED) + " more" : "",
                    tests.stream().filter(RankedTest::isAffected).count(),
                    NumberFormats.count(tests.size(), "test method")));
        }
        weights.ifPresent(known -> notes.addAll(known.notes()));
        notes.addAll(model.getNotes());
        return notes;
    }

    /** Says how long the tests take, and how soon they cover the risk. */
    public String summary() {
        return summary(strategy.toString());
    }

    /** With another word for the order. */
    public String summary(String orderName) {
        String all = NumberFormats.count(tests.size(), "test method") + " (" + timeOfFirst(tests.size()) + ") in "
                + orderName + " order. ";
        return all
                + tests.stream()
                        .filter(test -> test.getCovered() >= 1)
                        .findFirst()
                        .map(RankedTest::getPlace)
                        .map(last -> (last == 1 ? "The first" : "The first " + last) + " (" + timeOfFirst(last)
                                + (last == 1 ? ") covers" : ") cover") + " all the risk that the suite covers.")
                        .orElse("None covers a risky flow between classes.");
    }

    private String timeOfFirst(int count) {
        return NumberFormats.duration(
                tests.stream().limit(count).mapToDouble(RankedTest::getSeconds).sum());
    }

    public boolean stale() {
        return impact.isStale();
    }
}
