package dev.barbell.model.reliability;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/**
 * What a campaign measured of one variable.
 *
 * @param spatial σ, and {@code temporal} τ: the greatest of any trial
 */
public record Importance(
        PathVariable variable, Multiset<TrialEffect> effects, int spatial, int temporal, double importance) {
    private static final double CONFIDENCE = 0.95;

    /** The exponents m of the impact and n of the failure rate. */
    public record Exponents(double impact, double rate) {
        public static final Exponents USUAL = new Exponents(1, 1);
    }

    /** The variables that have a trial that counts, the relatively most important first. */
    public static List<Importance> of(List<PathVariable> variables, List<Injection> trials, Exponents exponents) {
        ListMultimap<String, Injection> byVariable = Multimaps.index(
                trials.stream()
                        .filter(trial -> trial.effect() != TrialEffect.VOID)
                        .toList(),
                Injection::variable);
        List<Importance> counted = variables.stream()
                .filter(variable -> byVariable.containsKey(variable.id()))
                .map(variable -> counted(variable, byVariable.get(variable.id())))
                .toList();
        int spatialMax = counted.stream().mapToInt(Importance::spatial).max().orElse(0);
        int temporalMax = counted.stream().mapToInt(Importance::temporal).max().orElse(0);
        return counted.stream()
                .map(each -> new Importance(
                        each.variable,
                        each.effects,
                        each.spatial,
                        each.temporal,
                        Math.pow(
                                        Ratio.of(each.spatial, spatialMax) + Ratio.of(each.temporal, temporalMax),
                                        exponents.impact())
                                / Math.pow(1 - each.failureRate(), exponents.rate())))
                .sorted(Comparator.comparingDouble(Importance::relativeImportance)
                        .reversed())
                .toList();
    }

    private static Importance counted(PathVariable variable, List<Injection> trials) {
        return new Importance(
                variable,
                ImmutableMultiset.copyOf(Lists.transform(trials, Injection::effect)),
                trials.stream().mapToInt(Injection::spatial).max().orElseThrow(),
                trials.stream().mapToInt(Injection::temporal).max().orElseThrow(),
                0);
    }

    public int trials() {
        return effects.size();
    }

    public int failures() {
        return trials() - effects.count(TrialEffect.MASKED);
    }

    /** The trials in which the flow changed and the test passed. */
    public int unnoticed() {
        return effects.count(TrialEffect.UNNOTICED);
    }

    /** Never 1, so that importance stays finite. */
    public double failureRate() {
        return (failures() + 1.0) / (trials() + 2);
    }

    /** The ends of Wilson's 95% interval. */
    public double lowestRate() {
        return Math.max(0, interval().getLowerBound());
    }

    public double highestRate() {
        return Math.min(1, interval().getUpperBound());
    }

    public String rateInWords() {
        return String.format(Locale.ROOT, "%.2f (%.2f–%.2f)", failureRate(), lowestRate(), highestRate());
    }

    private ConfidenceInterval interval() {
        return IntervalUtils.getWilsonScoreInterval(trials(), failures(), CONFIDENCE);
    }

    public double relativeImportance() {
        return variable.faultProbability() * importance;
    }
}
