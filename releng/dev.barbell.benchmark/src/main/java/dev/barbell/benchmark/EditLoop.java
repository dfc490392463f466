package dev.barbell.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * Wall-clock seconds from an edit that adds a fault.
 *
 * @param maven {@code mvn test} on the first fault, which {@code fullRun} and {@code ekstazi} are on too
 * @param failFast {@code barbell run --fail-fast}, by fault
 * @param ekstazi absent if it does not run on this subject
 * @param firstAnalysis reading the recording and ranking for the first time, as a workbench does
 * @param reranking the same after a save of one file
 */
record EditLoop(
        String subject,
        double maven,
        Map<String, Double> failFast,
        double fullRun,
        @Nullable Double ekstazi,
        double firstAnalysis,
        double reranking) {
    static String table(List<EditLoop> loops) {
        StringBuilder table = new StringBuilder(
                "| Subject | `mvn test` | `run --fail-fast`: median | Range | Ratio | Ekstazi | Full `run` | Ratio | First analysis | After a save |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
        for (EditLoop loop : loops) {
            double[] times = loop.failFast().values().stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            double median = new Median().evaluate(times);
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %.1f s | %.1f s | %.1f–%.1f s | %.2f | %s | %.1f s | %.2f | %.2f s | %.2f s |%n",
                    loop.subject(),
                    loop.maven(),
                    median,
                    StatUtils.min(times),
                    StatUtils.max(times),
                    median / loop.maven(),
                    loop.ekstazi() == null ? "does not run" : String.format(Locale.ROOT, "%.1f s", loop.ekstazi()),
                    loop.fullRun(),
                    loop.fullRun() / loop.maven(),
                    loop.firstAnalysis(),
                    loop.reranking()));
        }
        return table.toString();
    }
}
