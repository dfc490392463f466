package dev.barbell.model.events;

import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.RecordedTest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * One test's events and what they weigh.
 *
 * @param states the numbers of its distinct states
 * @param parts those factors that the data allow
 */
public record TestWeight(RecordedTest test, List<EntryCalls> events, RoaringBitmap states, List<Part> parts) {
    /** {@code scaled} is from 0 to 10, by the suite's largest value. */
    public record Part(WeightFactor factor, double value, double scaled) {}

    public double weight() {
        return parts.stream().mapToDouble(Part::scaled).average().orElse(0);
    }

    public double shareOf(Part part) {
        return part.scaled() == 0 ? 0 : part.scaled() / (parts.size() * weight());
    }

    /** As in {@code weighs 4.25: complexity 40%, redundancy 60%}. */
    public String inWords() {
        if (weight() == 0) {
            return events.isEmpty() ? "makes no call into the project" : "weighs 0";
        }
        return String.format(Locale.ROOT, "weighs %.2f: ", weight())
                + parts.stream()
                        .map(part -> String.format(
                                Locale.ROOT, "%s %.0f%%", part.factor().label(), 100 * shareOf(part)))
                        .collect(Collectors.joining(", "));
    }
}
