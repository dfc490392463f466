package dev.barbell.core.run;

import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run did not run.
 *
 * @param risk the share of the risk that the suite covers which neither the tests that ran nor the unaffected ones do
 */
public record OmittedTests(List<Part> parts, double risk) {
    public static final OmittedTests NOTHING = new OmittedTests(List.of(), 0);

    /** {@code seconds} is what they took when they last ran. */
    public record Part(OmissionReason why, int tests, double seconds) {}

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        parts.forEach(part -> sentences.add(
                "Left out " + part.why().of(part.tests()) + " (" + NumberFormats.duration(part.seconds()) + ")."));
        if (risk > 0 && parts.stream().anyMatch(part -> part.why() != OmissionReason.UNAFFECTED)) {
            sentences.add("That leaves " + NumberFormats.percent(risk) + " of the suite's risk untested in this run.");
        }
        return sentences;
    }
}
