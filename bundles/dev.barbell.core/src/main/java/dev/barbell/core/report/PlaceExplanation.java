package dev.barbell.core.report;

import dev.barbell.core.analysis.TestOrder;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in sentences why a test has its place in an order. */
public final class PlaceExplanation {
    private PlaceExplanation() {}

    /** In paragraphs. */
    public static List<String> of(RankedTest test, TestOrder order) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(String.format(
                Locale.ROOT,
                "Number %,d of %,d: %s.",
                test.getPlace(),
                order.tests().size(),
                test.getReason()));
        if (!test.getBecause().isEmpty()) {
            paragraphs.add("It is due to run: " + String.join("; ", test.getBecause()) + ".");
        }
        paragraphs.add("Last time it "
                + (test.getOutcome() == Outcome.PASSED || test.getOutcome() == Outcome.FAILED ? "" : "was ")
                + test.getOutcome().label() + " in " + NumberFormats.duration(test.getSeconds()) + ".");
        paragraphs.add((test.getRisk() == 0
                        ? "It covers none of the project's risk."
                        : "It covers " + NumberFormats.percent(test.getRiskShare())
                                + " of the project's risk, and adds " + NumberFormats.percent(test.getAddedShare())
                                + " to the tests before it.")
                + " Risk is high where classes are complex, often run and much relied on.");
        return paragraphs;
    }
}
