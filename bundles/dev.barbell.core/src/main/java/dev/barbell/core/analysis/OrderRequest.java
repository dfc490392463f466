package dev.barbell.core.analysis;

import dev.barbell.core.change.Revision;
import dev.barbell.core.project.Settings;
import dev.barbell.model.order.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * How to order the tests.
 *
 * @param strategy absent for that of the project's settings
 * @param seed for {@code random}
 * @param since what differs from it counts as changed, besides what differs from the recording
 */
public record OrderRequest(
        @Nullable Strategy strategy, long seed, @Nullable Revision since) {
    public static final OrderRequest USUAL = of(null);

    public static OrderRequest of(@Nullable Strategy strategy) {
        return new OrderRequest(strategy, 0, null);
    }

    public Strategy strategyIn(Settings settings) {
        return strategy == null ? settings.strategy() : strategy;
    }
}
