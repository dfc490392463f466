package dev.barbell.core.jvm;

import com.google.common.collect.Iterables;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.NodeKind;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the nodes that run in one JVM, and credits the work between tests to the tests that it served. Tests that
 * overlap in time each get all that ran meanwhile.
 */
final class RunningTree {
    /** A quicker tear-down is not worth giving every result of its class again. */
    private static final long NOTABLE_NANOS = 20_000_000;

    private final ResultCollector collector;
    private final TestListener listener;
    private final ResultListener results;
    private final Map<Integer, RunningNode> running = new LinkedHashMap<>();
    private final Map<String, IntervalCoverage> discoveryByRoot = new HashMap<>();
    private long clock;

    RunningTree(ResultCollector collector, TestListener listener, ResultListener results) {
        this.collector = collector;
        this.listener = listener;
        this.results = results;
    }

    /** Ignores the events that say nothing of results. */
    void accept(JvmEvent event) {
        if (event instanceof JvmEvent.Started started) {
            start(started);
        } else if (event instanceof JvmEvent.Finished finished && running.containsKey(finished.node())) {
            finish(finished);
        } else if (event instanceof JvmEvent.Skipped skipped) {
            skip(skipped);
        } else if (event instanceof JvmEvent.Registered registered) {
            collector.expect(registered.tests());
        } else if (event instanceof JvmEvent.Discovered discovered) {
            IntervalCoverage found = discovered.at().before().withoutReflection();
            // A repeated discovery runs the same code again.
            IntervalCoverage inputs = new IntervalCoverage(Trace.EMPTY, found.used(), found.reliedOn());
            IdentityHashMap<IntervalCoverage, IntervalCoverage> joined = new IdentityHashMap<>();
            discovered
                    .roots()
                    .forEach(root -> discoveryByRoot.merge(
                            root, found, (first, again) -> joined.computeIfAbsent(first, inputs::plus)));
            advanceTo(discovered.at(), null);
        } else if (event instanceof JvmEvent.RanOnce once) {
            results.ranOnce(once.code());
        } else if (event instanceof JvmEvent.Written written) {
            results.wrote(written.file());
        }
    }

    /** Returns the time since the last event. What ran in it goes to whatever is running beside {@code owner}, too. */
    private long advanceTo(JvmEvent.Moment moment, @Nullable RunningNode owner) {
        for (RunningNode node : running.values()) {
            moment.stateChanges().forEach(node::note);
            if (node.runningChildren == 0) {
                node.loadedClasses += moment.loadedClasses();
                moment.alterations().forEach((name, by) -> node.alterations.merge(name, by, Long::sum));
            }
            if (!node.equals(owner) && node.runningChildren == 0 && !node.is(NodeKind.ENGINE)) {
                node.own = node.own.plus(moment.before());
                node.overlapped = true;
                if (node.is(NodeKind.INVOCATION)) {
                    collector.noteOverlap();
                }
            }
        }
        long nanos = moment.nanos() - clock;
        clock = moment.nanos();
        return nanos;
    }

    private void start(JvmEvent.Started started) {
        RunningNode parent = running.get(started.parent());
        RunningNode node = new RunningNode(started, parent, advanceTo(started.at(), parent));
        node.overlapped = running.values().stream().anyMatch(other -> other.is(NodeKind.INVOCATION));
        running.put(started.node(), node);
        if (parent != null) {
            parent.runningChildren++;
        }
        if (node.isOutermost()) {
            collector.accountsOf(started.tests()).forEach(accumulator -> accumulator.enter(started.id()));
        }
        if (node.is(NodeKind.INVOCATION)) {
            collector
                    .accountsOf(started.tests())
                    .forEach(accumulator -> listener.started(accumulator.found.planned(), started.displayName()));
        }
    }

    private void finish(JvmEvent.Finished finished) {
        RunningNode node = Objects.requireNonNull(running.get(finished.node()));
        long tearDownNanos = advanceTo(finished.at(), node);
        node.nanos += tearDownNanos;
        IntervalCoverage last = finished.at().before();
        node.own = node.own.plus(node.is(NodeKind.ENGINE) ? last.withoutReflection() : last);
        running.remove(finished.node());
        if (node.parent != null) {
            node.parent.runningChildren--;
        }
        if (node.is(NodeKind.INVOCATION)) {
            collector
                    .accountsOf(node.started.tests())
                    .forEach(accumulator -> finishInvocation(node, accumulator, finished.ending()));
        } else {
            finishContainer(node, finished.ending(), tearDownNanos > NOTABLE_NANOS);
        }
        if (node.isOutermost()) {
            collector.endRound();
        }
    }

    private void finishInvocation(RunningNode node, ResultAccumulator accumulator, Ending ending) {
        listener.ended(accumulator.found.planned(), ending);
        IntervalCoverage executed = node.before.plus(node.own);
        Trace trace = node.overlapped
                ? new Trace.Builder()
                        .addAll(executed.trace())
                        .otherThreads(true)
                        .build()
                : executed.trace();
        accumulator.use(executed);
        accumulator.inputs.addAll(node.leftChanged());
        node.alterations.forEach((name, by) -> accumulator.alterations.merge(name, by, Long::sum));
        accumulator.loadedClasses += node.loadedClasses;
        collector.add(
                accumulator,
                node.started.id(),
                ending,
                ExecutionCounts.of(ending.outcome()),
                new Invocation(
                        node.started.displayName(),
                        ending.outcome(),
                        clock - node.started.at().nanos(),
                        trace));
        serve(node.parent, accumulator);
        endNode(node.parent, accumulator);
    }

    private void serve(@Nullable RunningNode innermost, ResultAccumulator accumulator) {
        accumulator.found.roots().stream()
                .map(discoveryByRoot::get)
                .filter(Objects::nonNull)
                .forEach(accumulator.discoveries::add);
        for (RunningNode container = innermost; container != null; container = container.parent) {
            container.served.add(accumulator);
            accumulator.containers.add(container);
        }
    }

    private void endNode(@Nullable RunningNode parent, ResultAccumulator accumulator) {
        boolean inTemplate = parent != null && parent.andAncestors().anyMatch(node -> node.is(NodeKind.TEMPLATE));
        if (!inTemplate && (--accumulator.nodesLeft <= 0 || RunningNode.isOutermostIn(parent))) {
            collector.publish(accumulator);
        }
    }

    private void skip(JvmEvent.Skipped skipped) {
        RunningNode parent = running.get(skipped.parent());
        advanceTo(skipped.at(), parent);
        if (parent != null) {
            parent.beforeChild(skipped.at().before(), 0);
        }
        ExecutionCounts executions = new ExecutionCounts(skipped.counted(), 0, skipped.counted());
        for (ResultAccumulator accumulator : collector.accountsOf(skipped.tests())) {
            Stream.concat(
                            Stream.of(skipped.at().before()),
                            Stream.ofNullable(parent)
                                    .flatMap(RunningNode::andAncestors)
                                    .flatMap(RunningNode::sharedWork))
                    .forEach(accumulator::skippedAfter);
            if (RunningNode.isOutermostIn(parent)) {
                accumulator.enter(skipped.id());
            }
            collector.decide(accumulator, skipped.id(), Ending.SKIPPED, executions);
            executions = ExecutionCounts.NONE;
            endNode(parent, accumulator);
        }
    }

    private void finishContainer(RunningNode node, Ending ending, boolean slowTearDown) {
        List<ResultAccumulator> tests = testsOf(node);
        if (ending.outcome() == Outcome.FAILED) {
            failContainer(node, ending);
        }
        for (ResultAccumulator accumulator : tests) {
            if (ending.outcome() == Outcome.PASSED) {
                collector.clear(accumulator, node.started.id());
            } else if (ending.outcome() == Outcome.ABORTED && accumulator.isEmpty()) {
                collector.decide(accumulator, node.started.id(), ending, ExecutionCounts.NONE);
                serve(node, accumulator);
            }
            if (node.is(NodeKind.TEMPLATE)) {
                serve(node, accumulator);
                endNode(node.parent, accumulator);
            }
        }
        for (ResultAccumulator accumulator :
                node.is(NodeKind.TEMPLATE) ? List.<ResultAccumulator>of() : List.copyOf(node.served)) {
            boolean leavesMore =
                    node.isOutermost() && !node.is(NodeKind.ENGINE) && accumulator.inputs.addAll(node.leftChanged());
            leavesMore |= !node.is(NodeKind.ENGINE) && accumulator.inputs.addAll(node.altered());
            accumulator.hasNews |= !node.own.trace().isEmpty()
                    || leavesMore
                    || accumulator.lacks(node.own)
                    || (slowTearDown && !node.is(NodeKind.ENGINE));
        }
        if (node.isOutermost()) {
            Stream.concat(node.served.stream(), tests.stream())
                    .distinct()
                    .filter(accumulator ->
                            accumulator.hasNews || (accumulator.found.isStandIn() && !accumulator.published))
                    .forEach(collector::publish);
        }
    }

    /** Those that are to run below it, and those that have. */
    private List<ResultAccumulator> testsOf(RunningNode node) {
        if (node.is(NodeKind.ENGINE)) {
            return List.of();
        }
        return Stream.concat(collector.accountsOf(node.started.tests()).stream(), node.served.stream())
                .distinct()
                .toList();
    }

    /** The failure is that of the tests in the nearest container that has any, or else the suite's. */
    private void failContainer(RunningNode node, Ending ending) {
        List<ResultAccumulator> tests = node.andAncestors()
                .map(this::testsOf)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (tests.isEmpty() || node.is(NodeKind.ENGINE)) {
            collector.failOutsideTests(ending);
            return;
        }
        boolean onlyStandIns = tests.stream().allMatch(accumulator -> accumulator.found.isStandIn());
        ExecutionCounts executions = ExecutionCounts.of(Outcome.FAILED);
        for (ResultAccumulator accumulator : tests) {
            if (onlyStandIns || !accumulator.found.isStandIn()) {
                collector.decide(accumulator, node.started.id(), ending, executions);
                executions = ExecutionCounts.NONE;
                serve(node, accumulator);
            }
        }
    }

    /**
     * Blames the loss of the JVM on the tests that were running, or else on those being set up or torn down. Returns
     * whether there were any.
     */
    boolean abandon(Ending ending) {
        Set<ResultAccumulator> blamed = new LinkedHashSet<>();
        for (RunningNode node : running.values()) {
            if (node.runningChildren > 0 || node.is(NodeKind.ENGINE)) {
                continue;
            }
            List<ResultAccumulator> tests = testsOf(node);
            List<ResultAccumulator> waiting =
                    tests.stream().filter(accumulator -> !accumulator.published).toList();
            for (ResultAccumulator accumulator : waiting.isEmpty() ? tests : waiting) {
                if (node.is(NodeKind.INVOCATION)) {
                    listener.ended(accumulator.found.planned(), ending);
                    collector.add(accumulator, node.started.id(), ending, ExecutionCounts.of(Outcome.FAILED), null);
                } else {
                    collector.decide(accumulator, node.started.id(), ending, ExecutionCounts.of(Outcome.FAILED));
                }
                blamed.add(accumulator);
            }
            // A class whose tests are known only as it runs cannot go on after the one at fault.
            node.andAncestors()
                    .filter(around -> !around.is(NodeKind.ENGINE) && !blamed.isEmpty())
                    .flatMap(around -> collector.accountsOf(around.started.tests()).stream())
                    .filter(accumulator -> accumulator.found.isStandIn()
                            && accumulator
                                    .found
                                    .test()
                                    .groupKey()
                                    .equals(Iterables.getLast(blamed)
                                            .found
                                            .test()
                                            .groupKey()))
                    .forEach(collector::publish);
        }
        collector.publishAfterLoss(blamed);
        running.clear();
        collector.endRound();
        return !blamed.isEmpty();
    }

    /** Whether it would be wrong for the JVM to end now. */
    boolean isRunning() {
        return !running.isEmpty();
    }
}
