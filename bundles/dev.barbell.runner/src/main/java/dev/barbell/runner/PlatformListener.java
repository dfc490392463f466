package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Report.Finished.Ending;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Turns executions on the JUnit Platform into events. Engines may call it from several threads. */
class PlatformListener implements TestExecutionListener {
    private static final class Running {
        final int number;
        final boolean isEngine;

        /** The test that it is or belongs to. */
        final @Nullable DiscoveredTest test;

        /** Whether it counts as an invocation if it makes none. */
        volatile boolean runsByItself;

        Running(int number, boolean isEngine, @Nullable DiscoveredTest test) {
            this.number = number;
            this.isEngine = isEngine;
            this.test = test;
        }
    }

    private static final Running OUTSIDE = new Running(Report.NO_NODE, false, null);

    private final PlatformTests tests;
    private final ReportSender events;
    private final Map<String, Running> running = new ConcurrentHashMap<>();

    PlatformListener(PlatformTests tests, ReportSender events) {
        this.tests = tests;
        this.events = events;
    }

    /** Called ahead of each outermost class or suite. */
    void beforeClass() {}

    @Override
    public void executionStarted(TestIdentifier node) {
        if (PlatformDriver.isOwnNode(node)) {
            return;
        }
        String id = node.getUniqueId();
        Running parent = parentOf(node);
        if (parent.isEngine) {
            beforeClass();
        }
        parent.runsByItself = false;
        DiscoveredTest test = testOf(node, parent);
        boolean isEngine = !node.getParentId().isPresent();
        NodeKind kind = NodeKind.INVOCATION;
        if (isEngine) {
            kind = NodeKind.ENGINE;
        } else if (node.isContainer()) {
            kind = test != null && parent.test == null ? NodeKind.TEMPLATE : NodeKind.CONTAINER;
        }
        List<String> names = isEngine ? Collections.emptyList() : namesOf(node, test);
        Running started =
                new Running(events.start(parent.number, kind, id, names, node.getDisplayName()), isEngine, test);
        started.runsByItself = node.isContainer() && node.isTest();
        running.put(id, started);
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Running ended = running.remove(node.getUniqueId());
        if (ended == null) {
            return;
        }
        Ending ending = ending(result);
        Throwable cause = result.getThrowable().orElse(null);
        if (ended.runsByItself) {
            int own = events.start(
                    ended.number,
                    NodeKind.INVOCATION,
                    node.getUniqueId() + "/",
                    namesOf(node, ended.test),
                    node.getDisplayName());
            events.finish(own, ending, cause);
            events.finish(ended.number, Ending.PASSED, null);
        } else {
            events.finish(ended.number, ending, cause);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        Running parent = parentOf(node);
        boolean isClass = node.isContainer() && node.getSource().orElse(null) instanceof ClassSource;
        events.skip(
                parent.number,
                node.getUniqueId(),
                namesOf(node, testOf(node, parent)),
                isClass ? Math.max(1, tests.childrenOf(node.getUniqueId())) : 1);
    }

    private Running parentOf(TestIdentifier node) {
        return running.getOrDefault(node.getParentId().orElse(""), OUTSIDE);
    }

    private @Nullable DiscoveredTest testOf(TestIdentifier node, Running parent) {
        if (parent.test != null) {
            return parent.test;
        }
        DiscoveredTest fresh = tests.register(node);
        if (fresh != null) {
            events.registered(fresh);
        }
        return PlatformTests.isTest(node) ? tests.at(node.getUniqueId()) : null;
    }

    private List<String> namesOf(TestIdentifier node, @Nullable DiscoveredTest test) {
        return test == null ? tests.namesBelow(node.getUniqueId()) : Collections.singletonList(test.name);
    }

    private static Ending ending(TestExecutionResult result) {
        switch (result.getStatus()) {
            case SUCCESSFUL:
                return Ending.PASSED;
            case ABORTED:
                return Ending.ABORTED;
            default:
                return Ending.FAILED;
        }
    }
}
