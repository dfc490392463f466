package dev.barbell.model.order;

import dev.barbell.model.change.Impact;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.Figures;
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
public record Orders(Lineup lineup, Impact impact) {
    /** A skipped test takes no time, and nothing can be divided by that. */
    private static final double LEAST_SECONDS = 1e-9;

    /** Says in words what a weight is. */
    private interface Words {
        String of(double weight);
    }

    /** {@code seed} is for {@code random} alone. */
    public List<Choice> of(Strategy strategy, long seed) {
        return switch (strategy) {
            case AUTO -> new AutoOrder(lineup, impact).choices();
            case RI_TCP ->
                lineup.candidates().stream()
                        .map(test -> new Choice(test, test.byRisk().getReason()))
                        .toList();
            case ORIGINAL -> each(lineup.turns(), turn -> "as discovered");
            case RANDOM -> shuffled(seed);
            case OPTIMAL -> throw new IllegalArgumentException("optimal needs the faults");
            case TOTAL_METHOD -> total(lineup.covers()::methods, lineup.covers().perMethod(), counted("method"));
            case ADDITIONAL_METHOD ->
                additional(lineup.covers()::methods, lineup.covers().perMethod(), counted("method"));
            case TOTAL_CHANGE -> total(this::changedMethods, perChangedMethod(), counted("changed method"));
            case ADDITIONAL_CHANGE -> additional(this::changedMethods, perChangedMethod(), counted("changed method"));
            case STRUCTURE ->
                additional(lineup.covers()::classes, lineup.covers().byStructure(), Orders::classWeight);
            case IMPORTANCE ->
                additional(lineup.covers()::classes, lineup.covers().byImportance(), Orders::classWeight);
            case TOTAL_STATEMENT ->
                total(lineup.covers()::counters, lineup.covers().statementsPerCounter(), counted("statement"));
            case ADDITIONAL_STATEMENT ->
                additional(lineup.covers()::counters, lineup.covers().statementsPerCounter(), counted("statement"));
            case MFWA -> WeightOrder.of(lineup);
            case MFWA_PER_SECOND ->
                each(
                        sortedBy(turn -> -weightOf(turn) / (turn.seconds() + LEAST_SECONDS)),
                        turn -> "weighs " + Figures.plain(weightOf(turn)) + " in " + turn.timeInWords());
            case DIVERSITY -> lineup.byDiversity();
            case QUICKEST -> each(sortedBy(Turn::seconds), Turn::timeInWords);
            case RECENTLY_FAILED -> each(recentlyFailed(), turn -> turn.timeInWords() + turn.failureInWords());
            case FAILED_CHANGED_QUICKEST ->
                each(
                        sortedBy(Turn::seconds).stream()
                                .sorted(Comparator.comparing(this::urgencyOf))
                                .toList(),
                        turn -> urgencyOf(turn).words + "; " + turn.timeInWords());
        };
    }

    /**
     * The order of one who knows the keys of the tests that reveal each fault, and how severe it is: greedy by severity
     * found per second.
     */
    public List<Choice> knowing(List<Set<TestKey>> revealing, double[] severities) {
        Function<Candidate, RoaringBitmap> reveals = test -> RoaringBitmap.bitmapOf(IntStream.range(0, revealing.size())
                .filter(fault -> revealing.get(fault).contains(test.test().key()))
                .toArray());
        List<Turn> turns = lineup.turns();
        double[] costs = turns.stream()
                .mapToDouble(turn -> turn.seconds() + LEAST_SECONDS)
                .toArray();
        Stream<Integer> first = GreedyOrder.firstRound(
                        turns.stream().map(turn -> turn.union(reveals)).toList(), new Weights(severities), costs)
                .stream()
                .map(GreedyOrder.Pick::index);
        return each(
                Stream.concat(first, IntStream.range(0, turns.size()).boxed())
                        .distinct()
                        .map(turns::get)
                        .toList(),
                turn -> "knows the faults");
    }

    private static List<Choice> each(List<Turn> turns, Function<Turn, String> reason) {
        return turns.stream()
                .flatMap(turn -> turn.because(reason.apply(turn)).stream())
                .toList();
    }

    private List<Turn> sortedBy(ToDoubleFunction<Turn> key) {
        return lineup.turns().stream()
                .map(turn -> Map.entry(key.applyAsDouble(turn), turn))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private double weightOf(Turn turn) {
        return turn.tests().stream()
                .mapToDouble(test -> lineup.eventWeights().of(test.test().key()).weight())
                .sum();
    }

    private List<Choice> shuffled(long seed) {
        List<Turn> turns = new ArrayList<>(lineup.turns());
        Collections.shuffle(turns, new Random(seed));
        return each(turns, turn -> "shuffled with seed " + seed);
    }

    private static Words counted(String noun) {
        return weight -> Figures.count((int) Math.round(weight), noun);
    }

    private static String classWeight(double weight) {
        return "classes that weigh " + Figures.risk(weight);
    }

    private RoaringBitmap changedMethods(Candidate test) {
        return impact.on(test.test()).changedMethods();
    }

    private Weights perChangedMethod() {
        RoaringBitmap all = RoaringBitmap.or(
                lineup.candidates().stream().map(this::changedMethods).iterator());
        return Weights.equal(all.isEmpty() ? 0 : all.last() + 1);
    }

    private List<Choice> total(Function<Candidate, RoaringBitmap> covered, Weights weights, Words words) {
        IdentityHashMap<Turn, Long> sums = new IdentityHashMap<>();
        lineup.turns().forEach(turn -> sums.put(turn, weights.sum(turn.union(covered))));
        return each(
                sortedBy(turn -> -sums.getOrDefault(turn, 0L)),
                turn -> "runs " + words.of(weights.real(sums.getOrDefault(turn, 0L))));
    }

    private List<Choice> additional(Function<Candidate, RoaringBitmap> covered, Weights weights, Words words) {
        List<Turn> turns = lineup.turns();
        RoaringBitmap left = RoaringBitmap.bitmapOfRange(0, turns.size());
        List<Choice> order = new ArrayList<>();
        for (GreedyOrder.Pick pick : GreedyOrder.of(
                turns.stream().map(turn -> turn.union(covered).toArray()).toArray(int[][]::new), weights)) {
            left.remove(pick.index());
            order.addAll(turns.get(pick.index())
                    .because("adds " + words.of(weights.real(pick.gain()))
                            + (pick.round() == 1 ? "" : " in pass " + pick.round())));
        }
        order.addAll(each(left.stream().mapToObj(turns::get).toList(), turn -> "runs " + words.of(0)));
        return order;
    }

    /** By runs since the last failure × duration. Those that never failed follow, the quickest first. */
    private List<Turn> recentlyFailed() {
        return sortedBy(Turn::seconds).stream()
                .sorted(Comparator.comparingDouble(
                        turn -> turn.runsSinceFailure().isPresent()
                                ? turn.runsSinceFailure().getAsInt() * turn.seconds()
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

    private Urgency urgencyOf(Turn turn) {
        if (turn.tests().stream().anyMatch(test -> test.result().history().failedLast())) {
            return Urgency.FAILED;
        }
        return turn.tests().stream().anyMatch(test -> impact.on(test.test()).runsChangedFile())
                ? Urgency.CHANGED
                : Urgency.OTHER;
    }
}
