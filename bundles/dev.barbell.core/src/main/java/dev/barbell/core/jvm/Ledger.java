package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.Footprint.Invocation;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.Tally;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes results from the events of one request, and credits the work between tests to the tests that it served.
 *
 * <p>What runs between the start of a class and its first test is that class's set-up, and what runs after its last is
 * its tear-down: both go to all its tests. What runs ahead of a later test is that test's constructor. The set-up
 * already holds one such constructor call, so the test gets only what goes beyond it.
 */
final class Ledger {
    private static final int LONGEST_FAILURE = 300;

    /** A quicker tear-down is not worth giving every result of its class again. */
    private static final long NOTABLE_NANOS = 20_000_000;

    private static final class Scope {
        final Event.Entered entered;
        final Trace before;

        @Nullable
        Trace setUp;

        Trace tearDown = Trace.EMPTY;
        long nanos;

        Scope(Event.Entered entered, Trace before) {
            this.entered = entered;
            this.before = before;
        }
    }

    private static final class Account {
        final FoundTest found;
        final List<Invocation> invocations = new ArrayList<>();
        final Set<Scope> scopes = new LinkedHashSet<>();
        Tally tally = Tally.NONE;
        int nodesDone;

        @Nullable
        Outcome outcome;

        @Nullable
        String failure;

        String stackTrace = "";

        Account(FoundTest found) {
            this.found = found;
        }

        boolean isSettled() {
            return nodesDone >= found.nodes();
        }
    }

    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private final Deque<Scope> open = new ArrayDeque<>();
    private final Function<String, Trace> discoveryOf;
    private final TestListener listener;
    private final Consumer<TestRun> results;
    private Event.@Nullable Started running;
    private Trace beforeRunning = Trace.EMPTY;
    private Ending unexplained = Ending.failure("JUnit did not run it");

    /** A result is given as soon as its test ends, and again if its class's tear-down adds to it. */
    Ledger(
            Collection<FoundTest> tests,
            Function<String, Trace> discoveryOf,
            TestListener listener,
            Consumer<TestRun> results) {
        tests.forEach(test -> accounts.put(test.name(), new Account(test)));
        this.discoveryOf = discoveryOf;
        this.listener = listener;
        this.results = results;
    }

    void accept(Event event) {
        if (event instanceof Event.Entered entered) {
            open.push(new Scope(entered, ownPartOf(entered.before(), entered.nanosBefore())));
        } else if (event instanceof Event.Left left) {
            leave(left);
        } else if (event instanceof Event.Started started) {
            running = started;
            beforeRunning = ownPartOf(started.before(), started.nanosBefore());
            accountsOf(List.of(started.test()))
                    .forEach(account -> listener.started(account.found.test(), started.invocation()));
        } else if (event instanceof Event.Finished finished) {
            finish(finished);
        } else if (event instanceof Event.Skipped skipped) {
            skip(skipped);
        }
    }

    private Trace ownPartOf(Trace gap, long nanos) {
        Scope around = open.peek();
        if (around == null) {
            return gap;
        } else if (around.setUp == null) {
            around.setUp = gap;
            around.nanos += nanos;
            return Trace.EMPTY;
        }
        return gap.isEmpty() ? gap : gap.beyond(around.setUp);
    }

    private void finish(Event.Finished finished) {
        Event.Started started = Objects.requireNonNull(running);
        running = null;
        Ending ending = finished.ending();
        for (Account account : accountsOf(List.of(started.test()))) {
            listener.ended(account.found.test(), ending);
            account.invocations.add(new Invocation(
                    started.invocation(), ending.outcome(), finished.nanos(), beforeRunning.plus(finished.trace())));
            account.scopes.addAll(open);
            account.tally = account.tally.plus(Tally.of(ending.outcome()));
            note(account, ending);
            endNode(account);
        }
    }

    private void skip(Event.Skipped skipped) {
        ownPartOf(skipped.before(), 0);
        List<Account> tests = accountsOf(skipped.tests());
        tests.stream()
                .findFirst()
                .ifPresent(
                        first -> first.tally = first.tally.plus(new Tally(skipped.reported(), 0, skipped.reported())));
        for (Account account : tests) {
            announce(account, Ending.SKIPPED);
            endNode(account);
        }
    }

    private void endNode(Account account) {
        if (open.stream().noneMatch(scope -> scope.entered.isTest())) {
            account.nodesDone++;
            if (account.isSettled()) {
                publish(account);
            }
        }
    }

    private void leave(Event.Left left) {
        Scope scope = open.pop();
        scope.tearDown = left.tearDown();
        scope.nanos += left.nanos();
        Ending ending = left.ending();
        List<Account> tests =
                accountsOf(scope.entered.tests()).stream().distinct().toList();
        if (ending.outcome() == Outcome.FAILED) {
            unexplained = ending;
            tests.stream().findFirst().ifPresent(first -> first.tally = first.tally.plus(Tally.of(Outcome.FAILED)));
        }
        for (Account account : tests) {
            boolean decides = ending.outcome() == Outcome.FAILED
                    || (ending.outcome() == Outcome.ABORTED && account.outcome == null);
            if (decides) {
                account.scopes.addAll(open);
                announce(account, ending);
            }
            if (decides || scope.entered.isTest()) {
                account.scopes.add(scope);
            }
            if (scope.entered.isTest()) {
                endNode(account);
            } else if (decides && open.stream().noneMatch(outer -> outer.entered.isTest())) {
                settle(account);
            } else if (account.isSettled() && (!scope.tearDown.isEmpty() || left.nanos() > NOTABLE_NANOS)) {
                publish(account);
            }
        }
    }

    /**
     * Blames the loss of the JVM on the test that was running, or else on the tests being set up. Returns the tests
     * that are still to run, which are fewer than before.
     */
    List<FoundTest> abandon(Ending ending) {
        // A suite that cannot be filtered runs the test again that ended the last JVM.
        if (running != null && !unsettled(accountsOf(List.of(running.test()))).isEmpty()) {
            List<String> blamed = List.of(running.test());
            finish(new Event.Finished(ending, 0, Trace.EMPTY));
            accountsOf(blamed).forEach(this::settle);
        } else {
            Scope innermost = open.peek();
            List<Account> waiting = unsettled(innermost == null ? List.of() : accountsOf(innermost.entered.tests()));
            if (waiting.isEmpty() && unsettled(accounts.values()).size() == accounts.size()) {
                waiting = unsettled(accounts.values());
            }
            fail(waiting, ending);
        }
        return unsettled(accounts.values()).stream()
                .map(account -> account.found)
                .toList();
    }

    /** Ends the request. A test of which nothing was heard has failed. */
    void close() {
        List<Account> waiting = unsettled(accounts.values());
        waiting.stream().filter(account -> account.outcome != null).forEach(this::settle);
        fail(unsettled(waiting), unexplained);
    }

    private void fail(List<Account> tests, Ending ending) {
        for (Account account : tests) {
            account.tally = account.tally.plus(Tally.of(Outcome.FAILED));
            announce(account, ending);
            settle(account);
        }
    }

    private static List<Account> unsettled(Collection<Account> tests) {
        return tests.stream().filter(account -> !account.isSettled()).distinct().toList();
    }

    /** A runner that cannot filter its suite also reports tests that were not asked for. */
    private List<Account> accountsOf(List<String> tests) {
        return tests.stream().map(accounts::get).filter(Objects::nonNull).toList();
    }

    private void announce(Account account, Ending ending) {
        listener.started(account.found.test(), account.found.test().methodName());
        listener.ended(account.found.test(), ending);
        note(account, ending);
    }

    private static void note(Account account, Ending ending) {
        account.outcome = account.outcome == null ? ending.outcome() : account.outcome.and(ending.outcome());
        if (account.failure == null && ending.outcome() == Outcome.FAILED) {
            String line = ending.stackTrace().lines().findFirst().orElse("");
            account.stackTrace = ending.stackTrace();
            account.failure = line.substring(0, Math.min(line.length(), LONGEST_FAILURE));
        }
    }

    private void settle(Account account) {
        account.nodesDone = account.found.nodes();
        publish(account);
    }

    private void publish(Account account) {
        List<Trace> shared = Stream.concat(
                        account.found.roots().stream().map(discoveryOf),
                        account.scopes.stream().flatMap(scope -> Stream.of(scope.before, scope.setUp, scope.tearDown)))
                .filter(trace -> trace != null && !trace.isEmpty())
                .toList();
        long nanos = account.invocations.stream().mapToLong(Invocation::nanos).sum();
        // A factory that makes no tests has passed.
        Outcome outcome = Objects.requireNonNullElse(account.outcome, Outcome.PASSED);
        results.accept(new TestRun(
                account.found,
                new TestResult(
                        account.found.test(),
                        outcome,
                        nanos,
                        account.failure,
                        account.scopes.stream().mapToLong(scope -> scope.nanos).sum()),
                account.tally,
                List.copyOf(account.invocations),
                shared,
                account.stackTrace));
    }
}
