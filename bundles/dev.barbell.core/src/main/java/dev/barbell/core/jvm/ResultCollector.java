package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage.Invocation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the results of a suite's tests, over all its JVMs. One thread uses it. */
final class ResultCollector {
    private final SuiteId suite;
    private final TestListener listener;
    private final ResultListener results;
    private final Map<String, ResultAccumulator> accumulators = new LinkedHashMap<>();

    private final List<ResultAccumulator> awaited = new ArrayList<>();

    /** Counts the outermost containers that have ended, so a rerun is in a later round than its failure. */
    private int round;

    private int positions;
    private boolean hasOverlap;

    ResultCollector(SuiteId suite, TestListener listener, ResultListener results) {
        this.suite = suite;
        this.listener = listener;
        this.results = results;
    }

    /** Tests that are about to run, or to run again. */
    void expect(Collection<RunnableTest> tests) {
        for (RunnableTest test : tests) {
            ResultAccumulator accumulator =
                    accumulators.computeIfAbsent(test.name(), name -> new ResultAccumulator(test));
            accumulator.found = test;
            accumulator.expected = true;
            awaited.add(accumulator);
            accumulator.nodesLeft = test.nodes() == 0 ? Integer.MAX_VALUE : test.nodes();
        }
    }

    void expectNoMore() {
        // A class tells only once of the tests that it makes as it runs, and makes them again in a rerun.
        awaited.stream()
                .filter(accumulator -> accumulator.found.nodes() > 0)
                .forEach(accumulator -> accumulator.expected = false);
        awaited.clear();
    }

    boolean hasResult(RunnableTest test) {
        ResultAccumulator accumulator = accumulators.get(test.name());
        return accumulator != null && accumulator.published;
    }

    /**
     * Whether it has failed by itself, or for a stand-in a test of its class has. Surefire may not forgive a failed
     * set-up.
     */
    boolean mayRerun(RunnableTest test) {
        Stream<ResultAccumulator> own = test.isStandIn()
                ? accumulators.values().stream()
                        .filter(accumulator -> accumulator
                                .found
                                .test()
                                .groupKey()
                                .equals(test.test().groupKey()))
                : Stream.ofNullable(accumulators.get(test.name()));
        return own.anyMatch(ResultAccumulator::hasFailedOnlyInInvocations);
    }

    boolean hasFailure() {
        return accumulators.values().stream().anyMatch(ResultAccumulator::hasFailed);
    }

    boolean hasOverlap() {
        return hasOverlap;
    }

    /** Ends tests of which nothing more will be heard. */
    void fail(Collection<RunnableTest> tests, Ending ending) {
        for (ResultAccumulator accumulator :
                accountsOf(tests.stream().map(RunnableTest::name).toList())) {
            decide(accumulator, "", ending, ExecutionCounts.of(Outcome.FAILED));
            publish(accumulator);
        }
    }

    List<ResultAccumulator> accountsOf(List<String> tests) {
        return tests.stream()
                .distinct()
                .map(accumulators::get)
                .filter(accumulator -> accumulator != null && accumulator.expected)
                .toList();
    }

    void decide(ResultAccumulator accumulator, String id, Ending ending, ExecutionCounts executions) {
        listener.started(accumulator.found.planned(), accumulator.found.test().methodName());
        listener.ended(accumulator.found.planned(), ending);
        add(accumulator, id, ending, executions, null);
    }

    void publish(ResultAccumulator accumulator) {
        accumulator.hasNews = false;
        accumulator.published = true;
        if (accumulator.position < 0) {
            accumulator.position = positions++;
        }
        // A stand-in has a result of its own only where none of its class's tests came to run.
        if (!accumulator.isEmpty() || !accumulator.found.isStandIn()) {
            results.ended(accumulator.toRun());
        }
    }

    RunningTree newJvm() {
        return new RunningTree(this, listener, results);
    }

    void add(
            ResultAccumulator accumulator,
            String id,
            Ending ending,
            ExecutionCounts executions,
            @Nullable Invocation invocation) {
        accumulator.add(id, new ResultAccumulator.Part(round, ending, executions, invocation));
    }

    /** For a container that has passed around a test. */
    void clear(ResultAccumulator accumulator, String id) {
        accumulator.clear(id, round);
    }

    void endRound() {
        round++;
    }

    void noteOverlap() {
        hasOverlap = true;
    }

    void failOutsideTests(Ending ending) {
        results.failedOutsideTests(suite, ending);
    }

    /** For the loss of a JVM. A test that has only begun is left to run again, unless it has failed. */
    void publishAfterLoss(Set<ResultAccumulator> blamed) {
        accumulators.values().stream()
                .filter(accumulator -> blamed.contains(accumulator)
                        || (accumulator.hasNews && (accumulator.published || accumulator.hasFailed())))
                .forEach(this::publish);
    }
}
