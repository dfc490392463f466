package dev.barbell.core.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ResultCollectorTest implements ResultListener {
    private static final Ending PASSED = new Ending(Outcome.PASSED, "", false);
    private static final Ending FAILED = Ending.failure("boom");
    private static final int NOTHING = -1;

    private final Map<String, ObservedTest> results = new TreeMap<>();
    private final List<String> outside = new ArrayList<>();
    private final ResultCollector collector = new ResultCollector(new SuiteId("m"), new TestListener() {}, this);
    private final RunningTree jvm = collector.newJvm();

    @Override
    public void ended(ObservedTest run) {
        results.put(run.found().name(), run);
    }

    @Override
    public void failedOutsideTests(SuiteId suite, Ending ending) {
        outside.add(ending.stackTrace());
    }

    private void expect(String... names) {
        collector.expect(Stream.of(names)
                .map(name -> new RunnableTest(
                        new TestMethod(new SuiteId("m"), name, "T", name, null, 0), "T", "", List.of("T"), 1, false))
                .toList());
    }

    /** The counter is the one that has moved since the event before. */
    private static JvmEvent.Moment after(int counter) {
        return new JvmEvent.Moment(
                0,
                new IntervalCoverage(
                        new Trace.Builder().count(counter, counter < 0 ? 0 : 1).build(),
                        InputDependency.NONE,
                        Set.of()),
                List.of(),
                Map.of(),
                0);
    }

    private void start(int node, int parent, NodeKind kind, int counter, String... tests) {
        jvm.accept(new JvmEvent.Started(
                node, parent, kind, kind + String.join("", tests), List.of(tests), "", after(counter)));
    }

    private void finish(int node, Ending ending, int counter) {
        jvm.accept(new JvmEvent.Finished(node, ending, after(counter)));
    }

    private void invoke(int node, int parent, String test, Ending ending) {
        start(node, parent, NodeKind.INVOCATION, NOTHING, test);
        finish(node, ending, NOTHING);
    }

    private Map<String, Outcome> outcomes() {
        return Maps.transformValues(results, run -> run.result().outcome());
    }

    private Trace own(String test) {
        return results.get(test).invocations().get(0).trace();
    }

    @Test
    void setUpAndTearDownGoToAllTheTestsOfTheirClass() {
        expect("a", "b");
        start(1, 0, NodeKind.CONTAINER, NOTHING, "a", "b");
        start(2, 1, NodeKind.INVOCATION, 10, "a");
        finish(2, PASSED, 1);
        start(3, 1, NodeKind.INVOCATION, NOTHING, "b");
        finish(3, PASSED, 2);
        finish(1, PASSED, 11);

        assertThat(own("a").moved()).containsExactly(1);
        assertThat(own("b").moved()).containsExactly(2);
        assertThat(results.values())
                .allSatisfy(run -> assertThat(run.shared().stream().map(trace -> trace.counterAt(0)))
                        .containsExactly(10, 11));
    }

    @Test
    void aPassInALaterRoundIsARerunButOneInTheSameRoundHidesNoFailure() {
        expect("rerun", "twice");
        start(1, 0, NodeKind.CONTAINER, NOTHING, "rerun", "twice");
        invoke(2, 1, "rerun", FAILED);
        invoke(3, 1, "twice", FAILED);
        invoke(4, 1, "twice", PASSED);
        finish(1, PASSED, NOTHING);
        start(5, 0, NodeKind.CONTAINER, NOTHING, "rerun");
        invoke(6, 5, "rerun", PASSED);
        finish(5, PASSED, NOTHING);

        assertThat(outcomes()).isEqualTo(Map.of("rerun", Outcome.FLAKY, "twice", Outcome.FAILED));
        assertThat(results.get("rerun").executions()).isEqualTo(new ExecutionCounts(1, 0, 0));
    }

    @Test
    void aClassThatFailsFailsItsTestsAndAnEngineFailsTheSuite() {
        expect("a", "b");
        start(1, 0, NodeKind.ENGINE, NOTHING);
        start(2, 1, NodeKind.CONTAINER, NOTHING, "a");
        finish(2, FAILED, NOTHING);
        start(3, 1, NodeKind.CONTAINER, NOTHING, "b");
        invoke(4, 3, "b", PASSED);
        finish(3, PASSED, NOTHING);
        finish(1, Ending.failure("leak"), NOTHING);

        assertThat(outcomes()).isEqualTo(Map.of("a", Outcome.FAILED, "b", Outcome.PASSED));
        assertThat(outside).containsExactly("leak");
    }

    @Test
    void aFailedSetUpIsNotForARerunToForgive() {
        expect("own", "inherited");
        start(1, 0, NodeKind.CONTAINER, NOTHING, "own");
        invoke(2, 1, "own", FAILED);
        finish(1, PASSED, NOTHING);
        start(3, 0, NodeKind.CONTAINER, NOTHING, "inherited");
        finish(3, FAILED, NOTHING);

        assertThat(results.values().stream()
                        .map(ObservedTest::found)
                        .filter(collector::mayRerun)
                        .map(RunnableTest::name))
                .containsExactly("own");
    }

    @Test
    void aLostJvmIsBlamedOnTheRunningTestAlone() {
        expect("done", "running", "waiting");
        start(1, 0, NodeKind.CONTAINER, NOTHING, "done", "running", "waiting");
        invoke(2, 1, "done", PASSED);
        start(3, 1, NodeKind.INVOCATION, NOTHING, "running");

        assertThat(jvm.abandon(FAILED)).isTrue();
        assertThat(outcomes()).isEqualTo(Map.of("done", Outcome.PASSED, "running", Outcome.FAILED));
    }

    /** Each number starts that test, or ends it if it is running. The counter that has moved is the event's place. */
    @Property(seed = "13", tries = 300)
    void inAnyInterleavingEachTestHasAllThatRanWhileItDid(@ForAll("interleavings") List<Integer> events) {
        ResultCollectorTest fresh = new ResultCollectorTest();
        fresh.expect("0", "1", "2", "3");
        fresh.start(9, 0, NodeKind.CONTAINER, NOTHING, "0", "1", "2", "3");
        for (int place = 0; place < events.size(); place++) {
            int test = events.get(place);
            if (events.indexOf(test) == place) {
                fresh.start(test + 1, 9, NodeKind.INVOCATION, place, Integer.toString(test));
            } else {
                fresh.finish(test + 1, PASSED, place);
            }
        }

        for (int test = 0; test < 4; test++) {
            int start = events.indexOf(test);
            int end = events.lastIndexOf(test);
            boolean overlaps = IntStream.range(0, 4)
                            .filter(other -> events.indexOf(other) < end && events.lastIndexOf(other) > start)
                            .count()
                    > 1;
            Trace trace = fresh.own(Integer.toString(test));
            assertThat(trace.moved().contains(start + 1L, end + 1L)).isTrue();
            assertThat(trace.otherThreads()).isEqualTo(overlaps);
        }
    }

    @Provide
    Arbitrary<List<Integer>> interleavings() {
        return Arbitraries.shuffle(0, 0, 1, 1, 2, 2, 3, 3);
    }
}
