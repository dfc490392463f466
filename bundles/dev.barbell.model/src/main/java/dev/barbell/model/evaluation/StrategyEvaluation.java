package dev.barbell.model.evaluation;

import dev.barbell.model.order.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One strategy on all versions of a project.
 *
 * @param score the mean over the versions
 * @param variance of APFDc across the versions, or across the faults if there is one version; absent with one value
 * @param anova of the same values against those of {@code optimal}; absent where it is not defined
 * @param found after each hundredth of the time, the share of the severity that has been found
 */
public record StrategyEvaluation(
        Strategy strategy,
        OrderScore score,
        @Nullable Double variance,
        @Nullable Anova anova,
        List<Double> residualRisk,
        List<Double> found) {
    public record Anova(double f, double p) {}
}
