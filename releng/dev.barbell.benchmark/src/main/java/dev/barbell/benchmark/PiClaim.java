package dev.barbell.benchmark;

import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.roaringbitmap.RoaringBitmap;

/** Whether sets of tests with the same size and about the same coverage kill more mutants when their π is higher. */
record PiClaim(int sets, double lowPi, double highPi, double killsAtLowPi, double killsAtHighPi, double correlation) {
    private static final int DRAWN = 2000;
    private static final int SIZE = 30;
    private static final double SIMILAR = 0.02;

    private record Sample(double outcomes, double pi, double kills) {}

    static PiClaim of(Recording recording, KillMatrix matrix, String scope) {
        Random random = new Random(1);
        List<RecordedTest> tests = new ArrayList<>(recording.tests());
        List<Sample> drawn = new ArrayList<>();
        while (drawn.size() < DRAWN) {
            Collections.shuffle(tests, random);
            drawn.add(sample(HeldOut.only(recording, tests.subList(0, SIZE)), matrix, scope));
        }
        double median = new Median()
                .evaluate(drawn.stream().mapToDouble(Sample::outcomes).toArray());
        List<Sample> similar = drawn.stream()
                .filter(each -> Math.abs(each.outcomes() - median) <= SIMILAR * median)
                .sorted(Comparator.comparingDouble(Sample::pi))
                .toList();
        List<Sample> low = similar.subList(0, similar.size() / 4);
        List<Sample> high = similar.subList(similar.size() - low.size(), similar.size());
        return new PiClaim(
                similar.size(),
                StatUtils.mean(all(low, Sample::pi)),
                StatUtils.mean(all(high, Sample::pi)),
                StatUtils.mean(all(low, Sample::kills)),
                StatUtils.mean(all(high, Sample::kills)),
                new SpearmansCorrelation().correlation(all(similar, Sample::pi), all(similar, Sample::kills)));
    }

    private static double[] all(List<Sample> samples, ToDoubleFunction<Sample> value) {
        return samples.stream().mapToDouble(value).toArray();
    }

    private static Sample sample(Recording set, KillMatrix matrix, String name) {
        Diversity diversity = new Diversity(set, 0);
        CodeScope scope = CodeScope.joining(
                CodeScope.Level.LINES,
                name,
                diversity
                        .project()
                        .on(CodeScope.Level.CLASS)
                        .filter(type -> ShortNames.isWithin(type.name(), name))
                        .toList());
        return new Sample(
                diversity.reachedIn(scope).stream()
                        .map(each -> each.total())
                        .mapToInt(total -> Long.signum(total.whenTrue()) + Long.signum(total.whenFalse()))
                        .sum(),
                diversity.spread(scope).pi().orElse(0),
                RoaringBitmap.or(set.tests().stream()
                                .map(test -> matrix.killsOf(test.test().key()))
                                .iterator())
                        .getCardinality());
    }
}
