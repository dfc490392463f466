package dev.barbell.benchmark;

import dev.barbell.model.evaluation.OrderScore;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.inference.OneWayAnova;

/** The tables of the trials on real faults. */
record FaultReport(List<FaultTrial.OfSubject> subjects) {
    String text() {
        List<FaultTrial> all = trialsOf(subjects);
        StringBuilder text = new StringBuilder(all.size() + " faults.\n");
        text.append(strategies("The fault alone", FaultTrial::alone))
                .append(strategies("Among " + HarmlessEdits.METHODS + " harmless edits", FaultTrial::amongEdits));
        text.append(
                "\n| Subject | Faults | `auto` alone: APFDc | Median place | Among edits: APFDc | Median place | `--affected`: missed | Share of the time |\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
        subjects.forEach(subject -> text.append(row(subject.subject(), subject.trials())));
        return text.append(row("all", all)).toString();
    }

    private static List<FaultTrial> trialsOf(List<FaultTrial.OfSubject> subjects) {
        return subjects.stream().flatMap(subject -> subject.trials().stream()).toList();
    }

    private static double[] values(
            List<FaultTrial> trials,
            Function<FaultTrial, Map<String, OrderScore>> setting,
            String strategy,
            ToDoubleFunction<OrderScore> measure) {
        return trials.stream()
                .map(setting)
                .map(scores -> Objects.requireNonNull(scores.get(strategy)))
                .mapToDouble(measure)
                .toArray();
    }

    private static String row(String name, List<FaultTrial> trials) {
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.3f | %.1f | %.3f | %.1f | %d | %.1f%% |%n",
                name,
                trials.size(),
                StatUtils.mean(values(trials, FaultTrial::alone, "auto", OrderScore::apfdc)),
                new Median().evaluate(values(trials, FaultTrial::alone, "auto", OrderScore::testsToFirstFailure)),
                StatUtils.mean(values(trials, FaultTrial::amongEdits, "auto", OrderScore::apfdc)),
                new Median().evaluate(values(trials, FaultTrial::amongEdits, "auto", OrderScore::testsToFirstFailure)),
                trials.stream().mapToInt(trial -> trial.missed().size()).sum(),
                100
                        * trials.stream()
                                .mapToDouble(FaultTrial::affectedShare)
                                .average()
                                .orElseThrow());
    }

    private String strategies(String title, Function<FaultTrial, Map<String, OrderScore>> setting) {
        List<FaultTrial> all = trialsOf(subjects);
        StringBuilder table = new StringBuilder(
                "\n" + title
                        + "\n\n| Order | APFD | APFDc | APFDc by risk | Median place | Mean time to the first failure | Variance of APFDc | p |\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
        double[] best = values(all, setting, "optimal", OrderScore::apfdc);
        for (String strategy : setting.apply(all.get(0)).keySet()) {
            double[] apfdc = values(all, setting, strategy, OrderScore::apfdc);
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %.3f | %.3f | %.3f | %.1f | %.3f s | %.4f | %.3f |%n",
                    strategy,
                    StatUtils.mean(values(all, setting, strategy, OrderScore::apfd)),
                    StatUtils.mean(apfdc),
                    subjects.stream()
                            .map(FaultTrial.OfSubject::trials)
                            .mapToDouble(trials -> byRisk(trials, values(trials, setting, strategy, OrderScore::apfdc)))
                            .average()
                            .orElseThrow(),
                    new Median().evaluate(values(all, setting, strategy, OrderScore::testsToFirstFailure)),
                    StatUtils.mean(values(all, setting, strategy, OrderScore::secondsToFirstFailure)),
                    StatUtils.variance(apfdc),
                    apfdc.length < 2 ? Double.NaN : new OneWayAnova().anovaPValue(List.of(apfdc, best))));
        }
        return table.toString();
    }

    /** A subject's faults pooled, each with the risk of its class as its severity. */
    private static double byRisk(List<FaultTrial> trials, double[] apfdc) {
        return new Mean()
                .evaluate(
                        apfdc,
                        trials.stream()
                                .mapToDouble(trial -> Math.max(trial.severity(), 1e-12))
                                .toArray());
    }
}
