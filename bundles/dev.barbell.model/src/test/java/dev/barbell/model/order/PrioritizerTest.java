package dev.barbell.model.order;

import static dev.barbell.model.recording.Outcome.FAILED;
import static dev.barbell.model.recording.Outcome.FLAKY;
import static dev.barbell.model.recording.Outcome.PASSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.barbell.model.evaluation.OrderTimeline;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrioritizerTest {
    private static String order(Prioritizer orders, Strategy strategy) {
        return orders.of(strategy, 0).stream()
                .map(choice -> choice.test().test().methodName())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "ORIGINAL, w x y z",
        "TOTAL_METHOD, x y w z",
        "ADDITIONAL_METHOD, x z y w",
        "TOTAL_CHANGE, x y z w",
        "ADDITIONAL_CHANGE, x z y w",
        "QUICKEST, z y x w",
        "RECENTLY_FAILED, y w z x",
        "FAILED_CHANGED_QUICKEST, w z y x"
    })
    void eachStrategyFollowsItsRule(Strategy strategy, String expected) {
        Suite suite = new Suite()
                .test("T#w", 90, "A", FAILED)
                .test("T#x", 30, "ABC")
                .test("T#y", 20, "AB", FAILED, PASSED)
                .test("T#z", 10, "D");

        assertThat(order(suite.after("BD"), strategy)).isEqualTo(expected);
    }

    @Test
    void autoPrefersADirectCallToADistantOneAndAQuickTestToASlowOne() {
        Prioritizer orders = new Suite()
                .test("T#none", 1, "A")
                .test("T#slow", 900, "D")
                .test("T#far", 4, "ABCD")
                .test("T#near", 4, "D", FAILED, PASSED)
                .after("D");

        assertThat(order(orders, Strategy.AUTO)).isEqualTo("near far slow none");
        assertThat(orders.of(Strategy.AUTO, 0).get(0).reason()).isEqualTo("runs changed D.d; 4 ms; failed 2 runs ago");
    }

    @Test
    void ofEqualWeightsMfwaTakesTheFarthestStatesAndThenTheFirstName() {
        // Each has two states that others have too. From a, the Jaccard distances are 0 to b, 2/3 to c and 1 to d and
        // e.
        Suite suite = new Suite()
                .reaching("e", 3, 4)
                .reaching("d", 3, 4)
                .reaching("c", 2, 3)
                .reaching("b", 1, 2)
                .reaching("a", 1, 2);

        assertThat(order(suite.after(""), Strategy.MFWA)).isEqualTo("a d c b e");
    }

    @Test
    void mfwaPerSecondLetsALightTestPassAHeavyOneThatIsSlower() {
        // Each has one state of its own. Only the heavy one has a pair, so the weights are 5 and 2.5.
        assertThat(order(
                        new Suite().reaching("heavy", 1, 1).reaching("light", 2).after(""), Strategy.MFWA_PER_SECOND))
                .isEqualTo("heavy light");
        assertThat(order(
                        new Suite()
                                .lasting(3, "heavy", 1, 1)
                                .reaching("light", 2)
                                .after(""),
                        Strategy.MFWA_PER_SECOND))
                .isEqualTo("light heavy");
    }

    @Test
    void autoTriesEachChangeBeforeItTriesOneAgain() {
        Suite suite = new Suite().test("T#x", 1, "A").test("T#y", 2, "A").test("T#z", 3, "B");

        assertThat(order(suite.after("AB"), Strategy.AUTO)).isEqualTo("x z y");
    }

    @Test
    void aFlakyTestGetsNoBoostFromItsFailures() {
        Suite suite = new Suite()
                .test("T#plain", 5, "A")
                .test("T#flaky", 5, "A", FLAKY, FAILED)
                .test("T#broken", 5, "A", FAILED);

        assertThat(order(suite.after(""), Strategy.AUTO)).isEqualTo("broken plain flaky");
    }

    @Test
    void autoPaysACostlySetUpOnce() {
        Prioritizer orders = new Suite()
                .test("S#x", null, 1, 1000, "A")
                .test("S#y", null, 1, 1000, "A")
                .test("T#z", 1050, "A")
                .after("A");

        OrderTimeline timeline = OrderTimeline.of(orders.inputs(), Strategy.AUTO, orders.of(Strategy.AUTO, 0));

        assertThat(timeline.keys()).map(TestKey::toString).containsExactly("main:S#x", "main:S#y", "main:T#z");
        assertThat(timeline.seconds().stream().mapToDouble(Double::doubleValue).sum())
                .isCloseTo(2.052, within(1e-9));
    }

    @Property(seed = "41", tries = 150)
    void everyStrategyPlacesEachTestOnceAndKeepsADeclaredOrder(@ForAll Random random) {
        Suite suite = new Suite();
        List<String> names = new ArrayList<>();
        for (int i = 0, size = 1 + random.nextInt(15); i < size; i++) {
            String type = "T" + random.nextInt(3);
            names.add(type + "#t" + i);
            suite.test(
                    names.get(i),
                    type.equals("T0") ? type : null,
                    random.nextInt(50),
                    300 * random.nextInt(2),
                    letters(random),
                    random.nextBoolean() ? FAILED : PASSED);
        }
        Prioritizer orders = suite.after(letters(random));

        for (Strategy strategy : Strategy.runnable()) {
            List<String> order = orders.of(strategy, 3).stream()
                    .map(choice -> choice.test().test().name())
                    .toList();
            assertThat(order).containsExactlyInAnyOrderElementsOf(names);
            assertThat(Collections.indexOfSubList(
                            order,
                            names.stream().filter(name -> name.startsWith("T0")).toList()))
                    .isNotNegative();
        }
    }

    private static String letters(Random random) {
        return Stream.of("A", "B", "C", "D")
                .filter(letter -> random.nextBoolean())
                .collect(Collectors.joining());
    }
}
