package dev.barbell.core.run;

import dev.barbell.model.text.Figures;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run did not run.
 *
 * @param risk the share of the risk that the suite covers which neither the tests that ran nor the unaffected ones do
 */
public record LeftOut(List<Part> parts, double risk) {
    public static final LeftOut NOTHING = new LeftOut(List.of(), 0);

    /** {@code seconds} is what they took when they last ran. */
    public record Part(Omission why, int tests, double seconds) {}

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        parts.forEach(part -> sentences.add(
                "Left out " + part.why().of(part.tests()) + " (" + Figures.duration(part.seconds()) + ")."));
        if (parts.stream().anyMatch(part -> part.why() != Omission.UNAFFECTED)) {
            sentences.add("That leaves " + Figures.percent(risk) + " of the suite's risk untested in this run.");
        }
        return sentences;
    }
}
