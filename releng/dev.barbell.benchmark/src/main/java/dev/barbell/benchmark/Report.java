package dev.barbell.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/** The figures as Markdown tables. */
record Report(List<Measurement> all) {
    String text() {
        return String.join("\n\n", sameness(), probes(), firstRecording(), ranking());
    }

    private String sameness() {
        String table = table(
                "`mvn test`: tests, failed, skipped | `record` | Methods with another outcome | Uninstrumented or unresolved",
                each -> List.of(
                        counts(each.plain()),
                        counts(each.barbell()),
                        Integer.toString(each.differences().size()),
                        Integer.toString(each.gaps())));
        return table
                + all.stream()
                        .flatMap(each -> each.differences().stream())
                        .map(difference -> "\n- " + difference)
                        .collect(Collectors.joining());
    }

    private String probes() {
        return table(
                        "Plain test time | Barbell | JaCoCo | OpenClover",
                        each -> List.of(
                                seconds(each.plain().testSeconds()),
                                slowdown(each.barbell(), each.plain()),
                                slowdown(each.jacoco(), each.plain()),
                                slowdown(each.clover(), each.plain())))
                + summary(
                        "Barbell",
                        each -> each.barbell().testSeconds() / each.plain().testSeconds())
                + summary(
                        "JaCoCo",
                        each -> each.jacoco().testSeconds() / each.plain().testSeconds());
    }

    private String firstRecording() {
        ToDoubleFunction<Measurement> ratio =
                each -> each.barbell().seconds() / each.plain().seconds();
        return table(
                        "`mvn test` from clean | First `record` | Ratio",
                        each -> List.of(
                                seconds(each.plain().seconds()),
                                seconds(each.barbell().seconds()),
                                ratio(ratio.applyAsDouble(each))))
                + summary("Ratio", ratio);
    }

    private String ranking() {
        return table(
                "`javac` | First `rank`, in 1 GB | Ratio",
                each -> List.of(
                        seconds(each.javacSeconds()),
                        seconds(each.rankSeconds()),
                        ratio(each.rankSeconds() / each.javacSeconds())));
    }

    private String table(String header, Function<Measurement, List<String>> cells) {
        String rule = "|---" + "|--:".repeat(cells.apply(all.get(0)).size()) + "|\n";
        return "| Subject | " + header + " |\n" + rule
                + all.stream()
                        .map(each -> "| " + each.subject() + " | " + String.join(" | ", cells.apply(each)) + " |")
                        .collect(Collectors.joining("\n"));
    }

    private String summary(String name, ToDoubleFunction<Measurement> ratio) {
        double[] ratios = all.stream().mapToDouble(ratio).toArray();
        return "\n\n" + name + ": median " + ratio(StatUtils.percentile(ratios, 50)) + ", worst "
                + ratio(StatUtils.max(ratios)) + ".";
    }

    private static String slowdown(SuiteRun run, SuiteRun plain) {
        String ratio = ratio(run.testSeconds() / plain.testSeconds());
        return switch (run.ending()) {
            case FINISHED -> run.counts().equals(plain.counts()) ? ratio : ratio + " (" + counts(run) + ")";
            case STOPPED -> "stopped at " + ratio;
            case NOT_COMPILED -> "does not compile";
        };
    }

    private static String counts(SuiteRun run) {
        return run.counts().tests() + ", " + run.counts().failed() + ", "
                + run.counts().skipped();
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio);
    }
}
