package dev.barbell.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** The figures as Markdown tables. */
record Report(List<Measurement> all, List<CoverageLoss> losses) {
    String text() {
        return String.join("\n\n", probes(), ranking(), pieces(), verdicts(), analysisTimes());
    }

    private String pieces() {
        return table(
                        "Methods | Pieces | Untested | Methods over the limit | Methods with a run that fits no piece",
                        each -> List.of(
                                number(each.paths().methods()),
                                number(each.paths().pieces()),
                                number(each.paths().untested()),
                                withShare(each.paths().overLimit(), each.paths().methods()),
                                number(each.paths().misfits().size())))
                + bullets(all.stream().flatMap(each -> each.paths().misfits().stream()));
    }

    private String verdicts() {
        Map<String, CoverageLoss> bySubject =
                losses.stream().collect(Collectors.toMap(CoverageLoss::subject, loss -> loss));
        return table("Test methods | Redundant | Their time | Lines lost | Branches lost", each -> {
                    PathFigures.Verdicts verdicts = each.paths().verdicts();
                    CoverageLoss loss = bySubject.get(each.subject());
                    return List.of(
                            number(verdicts.testMethods()),
                            withShare(verdicts.redundant(), verdicts.testMethods()),
                            seconds(verdicts.redundantSeconds()) + " of " + seconds(verdicts.seconds()),
                            loss == null ? "not run" : loss.lostLines() + " of " + number(loss.lines()),
                            loss == null ? "not run" : loss.lostBranches() + " of " + number(loss.branches()));
                })
                + bullets(losses.stream().flatMap(loss -> loss.places().stream()));
    }

    private String analysisTimes() {
        return table("Parse without paths | Paths add | Verdicts | Whole `redundant` command", each -> {
            PathFigures.Parse parse = each.paths().parse();
            double without = parse.parseSeconds() - parse.pathSeconds();
            return List.of(
                    seconds(without),
                    Math.round(100 * parse.pathSeconds() / without) + "%",
                    seconds(each.paths().verdicts().judgingSeconds()),
                    seconds(each.paths().commandSeconds()));
        });
    }

    private static String bullets(Stream<String> items) {
        return items.map(item -> "\n- " + item).collect(Collectors.joining());
    }

    private static String number(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static String withShare(int part, int whole) {
        return String.format(Locale.ROOT, "%,d (%.2f%%)", part, 100.0 * part / whole);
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
