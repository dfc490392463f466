package dev.barbell.model.evaluation;

import com.google.common.base.Suppliers;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.order.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.OneWayAnova;
import org.jspecify.annotations.Nullable;

/** Scores strategies on the faults of one or more versions. */
public final class StrategyScorer {
    /** The score of {@code random} is the mean of this many shuffles. */
    public static final int SHUFFLES = 50;

    private static final int STEPS = 100;

    private record Attempt(OrderTimeline order, List<KnownFault> faults) {}

    private final Prioritizer orders;
    private final List<List<KnownFault>> versions;

    public StrategyScorer(Prioritizer orders, List<List<KnownFault>> versions) {
        this.orders = orders;
        this.versions = versions;
    }

    public List<StrategyEvaluation> of(List<Strategy> strategies, long seed) {
        List<List<Attempt>> optimal = attempts(Strategy.OPTIMAL, seed);
        double[] best = sample(optimal);
        return strategies.stream()
                .map(strategy -> {
                    List<List<Attempt>> attempts = strategy == Strategy.OPTIMAL ? optimal : attempts(strategy, seed);
                    List<Attempt> all = attempts.stream().flatMap(List::stream).toList();
                    double[] sample = sample(attempts);
                    return new StrategyEvaluation(
                            strategy,
                            OrderScore.mean(all.stream()
                                    .map(attempt -> OrderScore.of(attempt.order(), attempt.faults()))
                                    .toList()),
                            sample.length < 2 ? null : StatUtils.variance(sample),
                            strategy == Strategy.OPTIMAL ? null : anova(sample, best),
                            mean(all.stream()
                                    .map(attempt -> attempt.order().residualRisk())
                                    .toList()),
                            mean(all.stream().map(StrategyScorer::found).toList()));
                })
                .toList();
    }

    /** Those of each version. */
    private List<List<Attempt>> attempts(Strategy strategy, long seed) {
        Supplier<List<OrderTimeline>> common = Suppliers.memoize(() -> timelines(strategy, List.of(), seed));
        return versions.stream()
                .map(faults -> (strategy == Strategy.OPTIMAL ? timelines(strategy, faults, seed) : common.get())
                        .stream().map(order -> new Attempt(order, faults)).toList())
                .toList();
    }

    /** One order, or {@code random}'s many. Only {@code optimal} looks at the faults. */
    public List<OrderTimeline> timelines(Strategy strategy, List<KnownFault> faults, long seed) {
        return IntStream.range(0, strategy == Strategy.RANDOM ? SHUFFLES : 1)
                .mapToObj(shuffle -> strategy == Strategy.OPTIMAL
                        ? orders.knowing(
                                faults.stream().map(KnownFault::revealedBy).toList(),
                                faults.stream()
                                        .mapToDouble(KnownFault::severity)
                                        .toArray())
                        : orders.of(strategy, seed + shuffle))
                .map(order -> OrderTimeline.of(orders.inputs(), strategy, order))
                .toList();
    }

    private static double[] sample(List<List<Attempt>> versions) {
        if (versions.size() > 1) {
            return versions.stream()
                    .mapToDouble(attempts -> apfdc(attempts, attempts.get(0).faults()))
                    .toArray();
        }
        return versions.get(0).get(0).faults().stream()
                .mapToDouble(fault -> apfdc(versions.get(0), List.of(fault)))
                .toArray();
    }

    private static double apfdc(List<Attempt> attempts, List<KnownFault> faults) {
        return attempts.stream()
                .mapToDouble(attempt -> OrderScore.of(attempt.order(), faults).apfdc())
                .average()
                .orElseThrow();
    }

    private static StrategyEvaluation.@Nullable Anova anova(double[] sample, double[] best) {
        if (sample.length < 2 || StatUtils.variance(sample) + StatUtils.variance(best) < 1e-15) {
            return null;
        }
        OneWayAnova test = new OneWayAnova();
        return new StrategyEvaluation.Anova(
                test.anovaFValue(List.of(sample, best)), test.anovaPValue(List.of(sample, best)));
    }

    private static List<Double> found(Attempt attempt) {
        double[] elapsed = attempt.order().elapsed();
        double all = attempt.faults().stream().mapToDouble(KnownFault::severity).sum();
        double[] found = new double[STEPS + 1];
        for (KnownFault fault : attempt.faults()) {
            double share = elapsed[attempt.order().firstToReveal(fault) + 1]
                    / Math.max(elapsed[elapsed.length - 1], Double.MIN_VALUE);
            found[(int) Math.ceil(share * STEPS)] += fault.severity() / all;
        }
        Arrays.parallelPrefix(found, Double::sum);
        return Arrays.stream(found).boxed().toList();
    }

    private static List<Double> mean(List<List<Double>> curves) {
        return IntStream.range(0, curves.get(0).size())
                .mapToObj(i -> curves.stream()
                        .mapToDouble(curve -> curve.get(i))
                        .average()
                        .orElseThrow())
                .toList();
    }
}
