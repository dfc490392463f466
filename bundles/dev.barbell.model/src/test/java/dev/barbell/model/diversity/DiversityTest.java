package dev.barbell.model.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.RiskRanking;
import dev.barbell.model.recording.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class DiversityTest {
    private static final long[] T1 = {2, 1, 5, 2, 1, 4};
    private static final long[] T2 = {1, 1, 3, 1, 0, 3};
    private static final long[] T4 = {4, 1, 6, 4, 6, 0};

    private static DiversityVectors vectors(List<long[]> counts, double unreached) {
        Diversity diversity = new Diversity(Suites.of(counts), unreached);
        return diversity.vectors(diversity.project());
    }

    private static OptionalDouble pi(List<long[]> counts) {
        return AngleSpread.of(vectors(counts, 0)).pi();
    }

    private static String summary(long[]... counts) {
        Diversity diversity = new Diversity(Suites.of(List.of(counts)), 0);
        return new DiversityAdvice(diversity, diversity.project()).summary();
    }

    @Test
    void theSubsetsOfThePapersExampleHaveTheirExactFigures() {
        assertThat(pi(List.of(T1, T2, T2))).hasValueCloseTo(0.143521, within(5e-7));
        assertThat(pi(List.of(T1, T2, T4))).hasValueCloseTo(0.744074, within(5e-7));
        assertThat(vectors(List.of(T1, T2, T4), 0).angle(0, 1)).hasValueCloseTo(25.834, within(5e-4));
        assertThat(vectors(List.of(T1, T2, T4), 0).angle(0, 2)).hasValueCloseTo(109.163, within(5e-4));
    }

    @Test
    void aScopeWithNoPiSaysWhy() {
        assertThat(summary(new long[0])).contains("has no conditionals");
        assertThat(summary(new long[] {0, 0})).contains("that no test reaches");
        assertThat(summary(T1)).contains("takes two tests. Only one reaches it.");
        assertThat(summary(new long[] {1, 1}, new long[] {2, 2}))
                .contains("each of its 2 tests makes every conditional true as often as false");
        assertThat(summary(new long[] {1, 1}, new long[] {2, 0}, new long[] {0, 2}))
                .contains("π = 1.000 over 2 tests", "Left out: 1 test");
    }

    @Property(seed = "51", tries = 400)
    void piIsThatOfTheDefinitionAndWithinZeroAndOne(@ForAll Random random, @ForAll boolean asInThePaper) {
        double unreached = asInThePaper ? 2 : 0;
        List<long[]> counts = Suites.random(random);
        List<double[]> whole = Suites.vectors(counts, unreached);

        AngleSpread spread = AngleSpread.of(vectors(counts, unreached));

        assertThat(spread.withAngle()).isEqualTo(whole.size());
        assertThat(spread.pi().isPresent()).isEqualTo(whole.size() > 1);
        spread.pi().ifPresent(pi -> assertThat(pi).isBetween(0.0, 1.0).isCloseTo(Suites.pi(whole), within(1e-7)));
    }

    @Property(seed = "52", tries = 200)
    void theOrderOfTheTestsChangesNothing(@ForAll Random random) {
        List<long[]> counts = new ArrayList<>(Suites.random(random));
        double pi = pi(counts).orElse(-1);
        int rank = MatrixRank.of(vectors(counts, 0)).orElseThrow().rank();

        Collections.shuffle(counts, random);

        assertThat(pi(counts).orElse(-1)).isCloseTo(pi, within(1e-12));
        assertThat(MatrixRank.of(vectors(counts, 0)).orElseThrow().rank()).isEqualTo(rank);
    }

    @Property(seed = "53", tries = 200)
    void oppositeHalvesGiveOne(@ForAll Random random) {
        long[] one = random.longs(2L * (1 + random.nextInt(30)), 0, 1000).toArray();
        one[0] = one[1] + 1;
        long[] opposite =
                IntStream.range(0, one.length).mapToLong(i -> one[i ^ 1]).toArray();
        List<long[]> counts = IntStream.range(0, 2 + random.nextInt(20))
                .mapToObj(i -> i % 2 == 0 ? one : opposite)
                .toList();

        assertThat(pi(counts)).hasValue(1);
    }

    @Property(seed = "54", tries = 400)
    void theSuggestionIsTheNewOppositeThatRaisesPiMost(@ForAll Random random) {
        List<long[]> counts = Suites.random(random);
        List<double[]> whole = Suites.vectors(counts, 0);
        double before = whole.size() < 2 ? 0 : Suites.pi(whole);
        double best = whole.stream()
                .map(vector -> DoubleStream.of(vector).map(value -> 0.0 - value).toArray())
                .filter(opposite -> whole.stream().noneMatch(vector -> Arrays.equals(vector, opposite)))
                .mapToDouble(opposite -> Suites.pi(
                        Stream.concat(whole.stream(), Stream.of(opposite)).toList()))
                .reduce(before, Math::max);

        assertThat(AngleSpread.of(vectors(counts, 0))
                        .suggestion()
                        .map(AngleSpread.Suggestion::pi)
                        .orElse(before))
                .isCloseTo(best, within(1e-7));
    }

    @Property(seed = "55", tries = 400)
    void theRankIsThatOfTheSingularValuesAndNeedsNoDependentTest(@ForAll Random random, @ForAll boolean asInThePaper) {
        double unreached = asInThePaper ? -2 : 0;
        List<long[]> counts = Suites.random(random);

        MatrixRank independence = MatrixRank.of(vectors(counts, unreached)).orElseThrow();

        List<long[]> others = new ArrayList<>(counts);
        independence.dependent().forEach(dependent -> others.remove(counts.get(dependent.test())));
        assertThat(independence.rank())
                .isEqualTo(rankOf(Suites.vectors(counts, unreached)))
                .isEqualTo(rankOf(Suites.vectors(others, unreached)))
                .isEqualTo(Suites.vectors(others, unreached).size());
    }

    private static int rankOf(List<double[]> vectors) {
        if (vectors.isEmpty()) {
            return 0;
        }
        double[] values = new SingularValueDecomposition(new Array2DRowRealMatrix(vectors.toArray(double[][]::new)))
                .getSingularValues();
        return (int) DoubleStream.of(values)
                .filter(value -> value > 1e-9 * values[0])
                .count();
    }

    @Test
    void theRankHoldsWithFarMoreConditionalsThanTests() {
        List<long[]> counts = Stream.generate(() -> new long[12_000]).limit(21).toList();
        // Each of the first twenty makes its own 300 conditionals true. The last is the sum of the first two.
        for (int conditional = 0; conditional < 6000; conditional++) {
            counts.get(conditional / 300)[2 * conditional] = 1;
            counts.get(20)[2 * conditional] = conditional < 600 ? 1 : 0;
        }

        assertThat(MatrixRank.of(vectors(counts, 0)))
                .hasValue(new MatrixRank(20, List.of(new MatrixRank.Dependent(20, OptionalInt.empty()))));
    }

    @Test
    void ofTwoMethodsThatArePushedAlikeTheRiskierIsHotter() {
        CodeScope method = new CodeScope(CodeScope.Level.METHOD, "A#m()", List.of(0), List.of());
        AngleSpread eightAtAQuarter = new AngleSpread(8, 0, 6, OptionalDouble.of(0.25), Optional.empty());

        // (1 − 0.25) × log₂ 8, times 1 for the highest risk and 0.1 + 0.9 × √0.25 for a quarter of it.
        assertThat(HotSpot.of(method, eightAtAQuarter, 4, 4).orElseThrow().heat())
                .isCloseTo(2.25, within(1e-12));
        assertThat(HotSpot.of(method, eightAtAQuarter, 1, 4).orElseThrow().heat())
                .isCloseTo(2.25 * 0.55, within(1e-12));
    }

    @Property(seed = "56", tries = 300)
    void theOrderGoesEachTimeToTheTestWhoseSmallestAngleIsWidest(@ForAll Random random) {
        List<long[]> counts = Suites.random(random);
        Recording recording = Suites.of(counts);

        List<long[]> order = new OrderingInputs(recording, RiskRanking.of(recording))
                .byDiversity().stream()
                        .map(choice -> counts.get(choice.test().test().position()))
                        .toList();

        assertThat(order).containsExactlyInAnyOrderElementsOf(counts);
        assertThat(counts).allMatch(test -> reached(test) <= reached(order.get(0)));
        for (int place = 1; place < order.size(); place++) {
            List<double[]> placed = Suites.vectors(order.subList(0, place), 0);
            double widest = order.subList(place, order.size()).stream()
                    .mapToDouble(test -> smallestAngle(test, placed))
                    .max()
                    .orElseThrow();
            assertThat(smallestAngle(order.get(place), placed)).isCloseTo(widest, within(1e-5));
        }
    }

    private static long reached(long[] test) {
        return IntStream.range(0, test.length / 2)
                .filter(i -> test[2 * i] + test[2 * i + 1] > 0)
                .count();
    }

    /** Below any angle for a test that has none. */
    private static double smallestAngle(long[] test, List<double[]> placed) {
        return Suites.vectors(List.of(test), 0).stream()
                .mapToDouble(vector -> placed.stream()
                        .mapToDouble(other -> Suites.angle(vector, other))
                        .min()
                        .orElse(180))
                .findFirst()
                .orElse(-1);
    }
}
