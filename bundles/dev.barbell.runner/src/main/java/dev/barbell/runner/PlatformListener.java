package dev.barbell.runner;

import dev.barbell.runner.Events.Ending;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Turns one execution on the JUnit Platform into events. */
final class PlatformListener implements TestExecutionListener {
    private final PlatformNames names;
    private final Events events;
    private @Nullable TestPlan plan;

    /** The test method that is running, to which all nodes below it belong. */
    private @Nullable TestIdentifier method;

    PlatformListener(PlatformNames names, Events events) {
        this.names = names;
        this.events = events;
    }

    static List<TestIdentifier> testMethods(TestPlan plan, TestIdentifier node) {
        if (PlatformNames.isTestMethod(node)) {
            return Collections.singletonList(node);
        }
        return plan.getChildren(node).stream()
                .flatMap(child -> testMethods(plan, child).stream())
                .collect(Collectors.toList());
    }

    private List<String> namesBelow(TestIdentifier node) {
        if (method != null) {
            return Collections.singletonList(names.of(method));
        }
        return testMethods(Objects.requireNonNull(plan), node).stream()
                .map(names::of)
                .collect(Collectors.toList());
    }

    @Override
    public void testPlanExecutionStarted(TestPlan testPlan) {
        plan = testPlan;
        events.discardCounts();
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (isEngine(node)) {
            return;
        }
        boolean startsMethod = method == null && PlatformNames.isTestMethod(node);
        if (startsMethod) {
            method = node;
        }
        if (node.isContainer()) {
            events.enter(namesBelow(node), startsMethod);
        } else {
            events.start(namesBelow(node).get(0), node.getDisplayName());
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Ending ending = ending(result);
        Throwable cause = result.getThrowable().orElse(null);
        if (isEngine(node)) {
            if (ending == Ending.FAILED) {
                events.enter(Collections.emptyList(), false);
                events.leave(ending, cause);
            }
        } else if (node.isContainer()) {
            events.leave(ending, cause);
        } else {
            events.finish(ending, cause);
        }
        if (node.equals(method)) {
            method = null;
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        boolean isClass = node.isContainer() && PlatformNames.sourceOf(node) instanceof ClassSource;
        events.skip(
                namesBelow(node),
                isClass ? Objects.requireNonNull(plan).getChildren(node).size() : 1);
    }

    private static boolean isEngine(TestIdentifier node) {
        return !node.getParentId().isPresent();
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
