package dev.barbell.model.order;

import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Puts the tests in the order of any strategy. Ties keep the order of discovery. */
public record Prioritizer(OrderingInputs inputs, ChangeImpact impact) {
    /** A skipped test takes no time, and nothing can be divided by that. */
    private static final double LEAST_SECONDS = 1e-9;

    /** Says in words what a weight is. */
    private interface Words {
        String of(double weight);
    }

    /** {@code seed} is for {@code random} alone. */
    public List<ExplainedTest> of(Strategy strategy, long seed) {
        return switch (strategy) {
            case AUTO -> new AutoOrder(inputs, impact).choices();
            case RI_TCP ->
                inputs.candidates().stream()
                        .map(test -> new ExplainedTest(test, test.byRisk().getReason()))
                        .toList();
            case ORIGINAL -> each(inputs.groups(), group -> "as discovered");
            case RANDOM -> shuffled(seed);
            case OPTIMAL -> throw new IllegalArgumentException("optimal needs the faults");
            case TOTAL_METHOD -> total(inputs.covers()::methods, inputs.covers().perMethod(), counted("method"));
            case ADDITIONAL_METHOD ->
                additional(inputs.covers()::methods, inputs.covers().perMethod(), counted("method"));
            case TOTAL_CHANGE -> total(this::changedMethods, perChangedMethod(), counted("changed method"));
            case ADDITIONAL_CHANGE -> additional(this::changedMethods, perChangedMethod(), counted("changed method"));
            case STRUCTURE ->
                additional(inputs.covers()::classes, inputs.covers().byStructure(), Prioritizer::classWeight);
            case IMPORTANCE ->
                additional(inputs.covers()::classes, inputs.covers().byImportance(), Prioritizer::classWeight);
            case TOTAL_STATEMENT ->
                total(inputs.covers()::counters, inputs.covers().statementsPerCounter(), counted("statement"));
            case ADDITIONAL_STATEMENT ->
                additional(inputs.covers()::counters, inputs.covers().statementsPerCounter(), counted("statement"));
            case MFWA -> MfwaOrder.of(inputs);
            case MFWA_PER_SECOND ->
                each(
                        sortedBy(group -> -weightOf(group) / (group.seconds() + LEAST_SECONDS)),
                        group -> "weighs " + NumberFormats.plain(weightOf(group)) + " in " + group.timeInWords());
            case DIVERSITY -> inputs.byDiversity();
            case QUICKEST -> each(sortedBy(TestGroup::seconds), TestGroup::timeInWords);
            case RECENTLY_FAILED -> each(recentlyFailed(), group -> group.timeInWords() + group.failureInWords());
            case FAILED_CHANGED_QUICKEST ->
                each(
                        sortedBy(TestGroup::seconds).stream()
                                .sorted(Comparator.comparing(this::urgencyOf))
                                .toList(),
                        group -> urgencyOf(group).words + "; " + group.timeInWords());
        };
    }

    /**
     * The order of one who knows the keys of the tests that reveal each fault, and how severe it is: greedy by severity
     * found per second.
     */
    public List<ExplainedTest> knowing(List<Set<TestKey>> revealing, double[] severities) {
        Function<CandidateTest, RoaringBitmap> reveals = test -> RoaringBitmap.bitmapOf(IntStream.range(
                        0, revealing.size())
                .filter(fault -> revealing.get(fault).contains(test.test().key()))
                .toArray());
        List<TestGroup> groups = inputs.groups();
        double[] costs = groups.stream()
                .mapToDouble(group -> group.seconds() + LEAST_SECONDS)
                .toArray();
        Stream<Integer> first = GreedyOrder.firstRound(
                        groups.stream().map(group -> group.union(reveals)).toList(),
                        new FixedPointWeights(severities),
                        costs)
                .stream()
                .map(GreedyOrder.Pick::index);
        return each(
                Stream.concat(first, IntStream.range(0, groups.size()).boxed())
                        .distinct()
                        .map(groups::get)
                        .toList(),
                group -> "knows the faults");
    }

    private static List<ExplainedTest> each(List<TestGroup> groups, Function<TestGroup, String> reason) {
        return groups.stream()
                .flatMap(group -> group.because(reason.apply(group)).stream())
                .toList();
    }

    private List<TestGroup> sortedBy(ToDoubleFunction<TestGroup> key) {
        return inputs.groups().stream()
                .map(group -> Map.entry(key.applyAsDouble(group), group))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private double weightOf(TestGroup group) {
        return group.tests().stream()
                .mapToDouble(test -> inputs.eventWeights().of(test.test().key()).weight())
                .sum();
    }

    private List<ExplainedTest> shuffled(long seed) {
        List<TestGroup> groups = new ArrayList<>(inputs.groups());
        Collections.shuffle(groups, new Random(seed));
        return each(groups, group -> "shuffled with seed " + seed);
    }

    private static Words counted(String noun) {
        return weight -> NumberFormats.count((int) Math.round(weight), noun);
    }

    private static String classWeight(double weight) {
        return "classes that weigh " + NumberFormats.risk(weight);
    }

    private RoaringBitmap changedMethods(CandidateTest test) {
        return impact.on(test.test()).changedMethods();
    }

    private FixedPointWeights perChangedMethod() {
        RoaringBitmap all = RoaringBitmap.or(
                inputs.candidates().stream().map(this::changedMethods).iterator());
        return FixedPointWeights.equal(all.isEmpty() ? 0 : all.last() + 1);
    }

    private List<ExplainedTest> total(
            Function<CandidateTest, RoaringBitmap> covered, FixedPointWeights weights, Words words) {
        IdentityHashMap<TestGroup, Long> sums = new IdentityHashMap<>();
        inputs.groups().forEach(group -> sums.put(group, weights.sum(group.union(covered))));
        return each(
                sortedBy(group -> -sums.getOrDefault(group, 0L)),
                group -> "runs " + words.of(weights.real(sums.getOrDefault(group, 0L))));
    }

    private List<ExplainedTest> additional(
            Function<CandidateTest, RoaringBitmap> covered, FixedPointWeights weights, Words words) {
        List<TestGroup> groups = inputs.groups();
        RoaringBitmap left = RoaringBitmap.bitmapOfRange(0, groups.size());
        List<ExplainedTest> order = new ArrayList<>();
        for (GreedyOrder.Pick pick : GreedyOrder.of(
                groups.stream().map(group -> group.union(covered).toArray()).toArray(int[][]::new), weights)) {
            left.remove(pick.index());
            order.addAll(groups.get(pick.index())
                    .because("adds " + words.of(weights.real(pick.gain()))
                            + (pick.round() == 1 ? "" : " in pass " + pick.round())));
        }
        order.addAll(each(left.stream().mapToObj(groups::get).toList(), group -> "runs " + words.of(0)));
        return order;
    }

    /** By runs since the last failure × duration. Those that never failed follow, the quickest first. */
    private List<TestGroup> recentlyFailed() {
        return sortedBy(TestGroup::seconds).stream()
                .sorted(Comparator.comparingDouble(
                        group -> group.runsSinceFailure().isPresent()
                                ? group.runsSinceFailure().getAsInt() * group.seconds()
                                : Double.MAX_VALUE))
                .toList();
    }

    private enum Urgency {
        FAILED("failed in its last run"),
        CHANGED("runs a changed file"),
        OTHER("runs no changed file");

        private final String words;

        Urgency(String words) {
            this.words = words;
        }
    }

    private Urgency urgencyOf(TestGroup group) {
        if (group.tests().stream().anyMatch(test -> test.result().history().failedLast())) {
            return Urgency.FAILED;
        }
        return group.tests().stream().anyMatch(test -> impact.on(test.test()).runsChangedFile())
                ? Urgency.CHANGED
                : Urgency.OTHER;
    }
}
