package dev.barbell.model.evaluation;

import dev.barbell.model.order.ExplainedTest;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An order as it runs.
 *
 * @param seconds of each test, with its class's set-up each time that it is paid
 * @param residualRisk after each test, the share of all covered risk that is not yet cleared
 */
public record OrderTimeline(List<TestKey> keys, List<Double> seconds, List<Double> residualRisk) {
    /** Programs that were run by hand take no part. */
    public static OrderTimeline of(OrderingInputs orderingInputs, Strategy strategy, List<ExplainedTest> choices) {
        List<ExplainedTest> order = choices.stream()
                .filter(choice -> !choice.test().test().isProgram())
                .toList();
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            TestResult result = order.get(i).test().result();
            boolean setUp =
                    i > 0 && strategy.sharesSetUp(order.get(i - 1).test().test(), result.test());
            seconds.add(result.seconds() + (setUp ? 0 : result.setUpSeconds()));
        }
        return new OrderTimeline(
                order.stream().map(choice -> choice.test().test().key()).toList(),
                seconds,
                Arrays.stream(orderingInputs.covered(order))
                        .mapToObj(share -> 1 - share)
                        .toList());
    }

    /** From 0. The fault must be one that a test of the order reveals. */
    int firstToReveal(KnownFault fault) {
        return IntStream.range(0, keys.size())
                .filter(place -> fault.revealedBy().contains(keys.get(place)))
                .findFirst()
                .orElseThrow();
    }

    /** At 0 nothing has run, and at {@code n} the first n tests. */
    double[] elapsed() {
        double[] elapsed = DoubleStream.concat(
                        DoubleStream.of(0), seconds.stream().mapToDouble(Double::doubleValue))
                .toArray();
        Arrays.parallelPrefix(elapsed, Double::sum);
        return elapsed;
    }
}
