package dev.barbell.model.order;

import com.google.common.base.Suppliers;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.AnalysisFactory;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.TestImpact;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** The tests of a recording with what the strategies know of them, changes aside. Each part is worked out once. */
public final class OrderingInputs {
    private final Recording recording;
    private final Analysis analysis;
    private final FixedPointWeights risks;
    private final List<CandidateTest> candidates;
    private final List<TestGroup> groups;
    private final Supplier<CoverageByTest> covers;
    private final Supplier<List<TestGroup>> byRiskPerSecond = Suppliers.memoize(() -> RiskPerSecond.order(this));

    private final Supplier<List<ExplainedTest>> byDiversity = Suppliers.memoize(() -> DiversityOrder.of(this));

    private final Supplier<EventWeights> eventWeights;

    /** With no mutants, and pairs of events. */
    public OrderingInputs(Recording recording, Analysis analysis) {
        this(recording, analysis, () -> new KillMatrix(recording, List.of()), 2);
    }

    /** Only {@code mfwa} asks for the mutants, and counts tuples of so many events. */
    public OrderingInputs(Recording recording, Analysis analysis, Supplier<KillMatrix> mutants, int tupleSize) {
        eventWeights = Suppliers.memoize(
                () -> new EventWeights(recording, MfwaOrder.gains(recording, mutants.get()), tupleSize));
        this.recording = recording;
        this.analysis = analysis;
        risks = new FixedPointWeights(
                analysis.getBarbells().stream().mapToDouble(Barbell::getRisk).toArray());
        Map<TestKey, RecordedTest> byKey = recording.tests().stream()
                .collect(Collectors.toMap(test -> test.test().key(), test -> test));
        candidates = analysis.getTests().stream()
                .map(test -> new CandidateTest(
                        Objects.requireNonNull(byKey.get(test.getKey())), test, BarbellSets.unpack(test)))
                .toList();
        List<SuiteId> modules = recording.tests().stream()
                .map(test -> test.test().suite())
                .distinct()
                .toList();
        groups = candidates.stream()
                .sorted(Comparator.<CandidateTest>comparingInt(
                                test -> modules.indexOf(test.test().suite()))
                        .thenComparingInt(test -> test.test().position())
                        .thenComparing(test -> test.test().name()))
                .collect(Collectors.groupingBy(test -> test.test().groupKey(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(TestGroup::new)
                .toList();
        covers = Suppliers.memoize(() -> new CoverageByTest(recording, analysis));
    }

    public Recording recording() {
        return recording;
    }

    public Analysis analysis() {
        return analysis;
    }

    /** In Ri-TCP's order. */
    public List<CandidateTest> candidates() {
        return candidates;
    }

    /** As discovered. */
    public List<TestGroup> groups() {
        return groups;
    }

    public EventWeights eventWeights() {
        return eventWeights.get();
    }

    FixedPointWeights risks() {
        return risks;
    }

    CoverageByTest covers() {
        return covers.get();
    }

    List<TestGroup> byRiskPerSecond() {
        return byRiskPerSecond.get();
    }

    public List<ExplainedTest> byDiversity() {
        return byDiversity.get();
    }

    /** The share of the risk that the suite covers which only tests other than these cover. */
    public double riskLeftBy(Predicate<CandidateTest> ran) {
        long all = risks.sum(RoaringBitmap.bitmapOfRange(0, risks.size()));
        long cleared = risks.sum(RoaringBitmap.or(
                candidates.stream().filter(ran).map(CandidateTest::barbells).iterator()));
        return all == 0 ? 0 : (double) (all - cleared) / all;
    }

    /** What each test adds to the risk that the earlier ones cover, in the units of the weights. */
    private long[] added(List<ExplainedTest> order) {
        RoaringBitmap uncovered = RoaringBitmap.bitmapOfRange(0, risks.size());
        long[] added = new long[order.size()];
        for (int i = 0; i < added.length; i++) {
            RoaringBitmap barbells = order.get(i).test().barbells();
            if (RoaringBitmap.intersects(barbells, uncovered)) {
                added[i] = risks.sum(RoaringBitmap.and(barbells, uncovered));
                uncovered.andNot(barbells);
            }
        }
        return added;
    }

    /** After each test, the share of the suite's risk that is covered. */
    public double[] covered(List<ExplainedTest> order) {
        return shares(added(order));
    }

    private double[] shares(long[] added) {
        long[] sums = added.clone();
        Arrays.parallelPrefix(sums, Long::sum);
        return Arrays.stream(sums)
                .mapToDouble(sum -> sum == 0 ? 0 : (double) sum / sums[sums.length - 1])
                .toArray();
    }

    /** The tests at their places, each with the risk that it adds there. */
    public List<RankedTest> ranked(Strategy strategy, List<ExplainedTest> order, ChangeImpact impact) {
        long[] added = added(order);
        double[] covered = shares(added);
        double allRisk =
                analysis.getBarbells().stream().mapToDouble(Barbell::getRisk).sum();
        List<RankedTest> ranked = new ArrayList<>();
        for (ExplainedTest choice : order) {
            RankedTest test = copyOf(choice.test().byRisk());
            // Ri-TCP counts what a test adds within its pass.
            if (strategy != Strategy.RI_TCP) {
                test.setAdded(risks.real(added[ranked.size()]));
            }
            test.setRiskShare(allRisk == 0 ? 0 : test.getRisk() / allRisk);
            test.setAddedShare(allRisk == 0 ? 0 : test.getAdded() / allRisk);
            test.setCovered(covered[ranked.size()]);
            test.setPlace(ranked.size() + 1);
            test.setReason(choice.reason());
            TestImpact testImpact = impact.on(choice.test().test());
            test.setAffected(
                    testImpact.affected() || choice.test().result().history().failedLast());
            test.getBecause().addAll(testImpact.because(choice.test().recorded()));
            ranked.add(test);
        }
        return ranked;
    }

    private static RankedTest copyOf(RankedTest test) {
        RankedTest copy = AnalysisFactory.eINSTANCE.createRankedTest();
        test.eClass().getEAttributes().forEach(attribute -> copy.eSet(attribute, test.eGet(attribute)));
        return copy;
    }
}
