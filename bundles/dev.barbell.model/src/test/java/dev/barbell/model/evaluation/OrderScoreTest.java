package dev.barbell.model.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OrderScoreTest {
    private static OrderTimeline timeline(List<Double> seconds) {
        int size = seconds.size();
        return new OrderTimeline(
                IntStream.rangeClosed(1, size)
                        .mapToObj(place -> TestKey.valueOf("m:" + place))
                        .toList(),
                seconds,
                IntStream.rangeClosed(1, size)
                        .mapToObj(place -> Math.max(0, 1 - 2.0 * place / size))
                        .toList());
    }

    private static KnownFault foundAt(int place, double severity) {
        return new KnownFault("at " + place, severity, Set.of(TestKey.valueOf("m:" + place)));
    }

    @Test
    void givesTheWorkedFigures() {
        OrderScore score = OrderScore.of(timeline(List.of(1.0, 2.0, 3.0, 4.0)), List.of(foundAt(1, 1), foundAt(3, 3)));

        // Weighted: (1 × 9.5 + 3 × 5.5) / (10 × 4). Both are found after 6 of the 10 s.
        assertThat(score)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-12, Double.class)
                .isEqualTo(new OrderScore(0.625, 0.75, 0.65, 1, 1, 40, -2));
    }

    @Property(seed = "42", tries = 300)
    void apfdcIsTheFormulaTermByTerm(@ForAll Random random) {
        List<Double> seconds =
                random.doubles(1 + random.nextInt(20), 0.001, 9).boxed().toList();
        List<KnownFault> faults = new ArrayList<>();
        double above = 0;
        double severities = 0;
        for (int place :
                random.ints(1 + random.nextInt(5), 1, seconds.size() + 1).toArray()) {
            double severity = 1 + random.nextInt(9);
            faults.add(foundAt(place, severity));
            above += severity * (sum(seconds.subList(place - 1, seconds.size())) - seconds.get(place - 1) / 2);
            severities += severity;
        }

        assertThat(OrderScore.of(timeline(seconds), faults).weightedApfdc())
                .isCloseTo(above / (sum(seconds) * severities), within(1e-9));
        OrderScore even = OrderScore.of(timeline(Collections.nCopies(seconds.size(), 2.0)), faults);
        assertThat(even.apfdc()).isCloseTo(even.apfd(), within(1e-9));
    }

    private static double sum(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).sum();
    }
}
