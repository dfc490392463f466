package dev.barbell.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LearnerComparisonTest {
    private static final List<String> ATTRIBUTES = List.of("faultProbability", "signal", "noise");

    /** Two projects, whose labels follow from the attribute "signal". */
    private static Dataset sample(long seed, DoubleUnaryOperator label) {
        Random random = new Random(seed);
        return new Dataset(
                ATTRIBUTES,
                IntStream.range(0, 200)
                        .mapToObj(row -> {
                            double signal = random.nextDouble(1, 100);
                            return new Dataset.Row(
                                    "p" + row % 2,
                                    0,
                                    List.of(random.nextDouble(0.01, 0.02), signal, random.nextDouble(1, 100)),
                                    label.applyAsDouble(signal));
                        })
                        .toList());
    }

    @Test
    void learnersFindASignalAndTheRankingsNameIt() {
        LearnerComparison study = Predictor.train(
                        sample(1, signal -> signal > 70 ? 1 : 0), sample(2, signal -> signal * signal), 10)
                .study();

        assertThat(study.forMethods().learner().isBaseline()).isFalse();
        assertThat(study.forMethods().unseenProject().found()).isGreaterThan(0.9);
        assertThat(study.forVariables().learner().isBaseline()).isFalse();
        assertThat(study.forVariables().unseenProject().top30()).isGreaterThan(0.9);
        assertThat(study.informationGain().get(0).attribute()).isEqualTo("signal");
        assertThat(study.relief().get(0).attribute()).isEqualTo("signal");
    }

    @Test
    void whereThereIsNothingToLearnTheBaselinesAreTheDefault() {
        LearnerComparison study = Predictor.train(sample(1, signal -> 1), sample(2, signal -> 1), 10)
                .study();

        assertThat(study.forMethods().learner()).isEqualTo(MethodLearner.ALWAYS_YES);
        assertThat(study.forVariables().learner().isBaseline()).isTrue();
    }

    @Property(seed = "75", tries = 20)
    void noRowIsPredictedByALearnerThatHasSeenIt(@ForAll long seed) {
        Dataset sample = sample(seed, signal -> signal);
        Learner spy = new Learner() {
            @Override
            public double[] predict(Dataset training, Dataset unseen) {
                assertThat(training.rows()).doesNotContainAnyElementsOf(unseen.rows());
                return unseen.labels();
            }

            @Override
            public boolean isBaseline() {
                return false;
            }

            @Override
            public String name() {
                return "SPY";
            }
        };
        assertThat(Folds.ten(sample).predictions(spy, 1)).isEqualTo(sample.labels());
        assertThat(Folds.byProject(sample).orElseThrow().predictions(spy, 1)).isEqualTo(sample.labels());
    }

    @Test
    void scoresAreCountedAsTheManualSays() {
        Dataset ten = new Dataset(
                List.of("faultProbability"),
                IntStream.range(0, 10)
                        .mapToObj(row -> new Dataset.Row("p", 0, List.of(1.0), row < 4 ? 4 - row : 0))
                        .toList());
        double[] firstAndThirdSwapped = {8, 9, 10, 7, 6, 5, 4, 3, 2, 1};
        assertThat(RankScore.of(ten, firstAndThirdSwapped)).isEqualTo(new RankScore(0, 0.5, 1, 0.4));
        // At a cost of 10 the threshold is 1/11. So three of the four are found, with two false alarms.
        double[] probabilities = {1, 0.5, 0.1, 0.09, 0.1, 0.1, 0, 0, 0, 0};
        assertThat(ClassificationScore.of(ten, probabilities, 10))
                .isEqualTo(new ClassificationScore(0.7, 0.75, 0.6, 1.2));
    }

    @Property(seed = "76", tries = 10)
    void theRobustPlaneIgnoresOutliers(@ForAll long seed) {
        double[][] rows = new Random(seed)
                .doubles(60, 0, 10)
                .mapToObj(x -> new double[] {x})
                .toArray(double[][]::new);
        double[] targets = IntStream.range(0, rows.length)
                .mapToDouble(row -> row % 5 == 0 ? 500 : 2 * rows[row][0] + 1)
                .toArray();
        assertThat(LinearFunction.leastMedianOfSquares(rows, targets).at(new double[][] {{4}})[0])
                .isCloseTo(9, within(0.05));
    }
}
