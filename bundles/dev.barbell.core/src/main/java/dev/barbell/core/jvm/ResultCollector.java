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

/** Keeps an account of each test of a suite, over all its JVMs, and gives out their results. One thread uses it. */
final class ResultCollector {
    private final SuiteId suite;
    private final TestListener listener;
    private final ResultListener results;
    private final Map<String, TestResultBuilder> accounts = new LinkedHashMap<>();

    private final List<TestResultBuilder> awaited = new ArrayList<>();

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
            TestResultBuilder account = accounts.computeIfAbsent(test.name(), name -> new TestResultBuilder(test));
            account.found = test;
            account.expected = true;
            awaited.add(account);
            account.nodesLeft = test.nodes() == 0 ? Integer.MAX_VALUE : test.nodes();
        }
    }

    void expectNoMore() {
        // A class tells only once of the tests that it makes as it runs, and makes them again in a rerun.
        awaited.stream().filter(account -> account.found.nodes() > 0).forEach(account -> account.expected = false);
        awaited.clear();
    }

    boolean hasResult(RunnableTest test) {
        TestResultBuilder account = accounts.get(test.name());
        return account != null && account.published;
    }

    /**
     * Whether it has failed by itself, or for a stand-in a test of its class has. Surefire may not forgive a failed
     * set-up.
     */
    boolean mayRerun(RunnableTest test) {
        Stream<TestResultBuilder> own = test.isStandIn()
                ? accounts.values().stream()
                        .filter(account -> account.found
                                .test()
                                .groupKey()
                                .equals(test.test().groupKey()))
                : Stream.ofNullable(accounts.get(test.name()));
        return own.anyMatch(TestResultBuilder::hasFailedOnlyInInvocations);
    }

    boolean hasFailure() {
        return accounts.values().stream().anyMatch(TestResultBuilder::hasFailed);
    }

    boolean hasOverlap() {
        return hasOverlap;
    }

    /** Ends tests of which nothing more will be heard. */
    void fail(Collection<RunnableTest> tests, Ending ending) {
        for (TestResultBuilder account :
                accountsOf(tests.stream().map(RunnableTest::name).toList())) {
            decide(account, "", ending, ExecutionCounts.of(Outcome.FAILED));
            publish(account);
        }
    }

    List<TestResultBuilder> accountsOf(List<String> tests) {
        return tests.stream()
                .distinct()
                .map(accounts::get)
                .filter(account -> account != null && account.expected)
                .toList();
    }

    void decide(TestResultBuilder account, String id, Ending ending, ExecutionCounts executions) {
        listener.started(account.found.planned(), account.found.test().methodName());
        listener.ended(account.found.planned(), ending);
        add(account, id, ending, executions, null);
    }

    void publish(TestResultBuilder account) {
        account.hasNews = false;
        account.published = true;
        if (account.position < 0) {
            account.position = positions++;
        }
        // A stand-in has a result of its own only where none of its class's tests came to run.
        if (!account.isEmpty() || !account.found.isStandIn()) {
            results.ended(account.toRun());
        }
    }

    RunningTree newJvm() {
        return new RunningTree(this, listener, results);
    }

    void add(
            TestResultBuilder account,
            String id,
            Ending ending,
            ExecutionCounts executions,
            @Nullable Invocation invocation) {
        account.add(id, new TestResultBuilder.Part(round, ending, executions, invocation));
    }

    /** For a container that has passed around a test. */
    void clear(TestResultBuilder account, String id) {
        account.clear(id, round);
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
    void publishAfterLoss(Set<TestResultBuilder> blamed) {
        accounts.values().stream()
                .filter(account ->
                        blamed.contains(account) || (account.hasNews && (account.published || account.hasFailed())))
                .forEach(this::publish);
    }
}
