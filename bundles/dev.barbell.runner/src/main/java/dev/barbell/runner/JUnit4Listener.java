package dev.barbell.runner;

import dev.barbell.runner.Events.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.runner.Description;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Turns the run of one JUnit 4 class into events. Only JUnit 4.13 tells of the suites inside it. */
final class JUnit4Listener extends RunListener {
    private final Events events;
    private final Description root;
    private boolean inTest;
    private Ending ending = Ending.PASSED;
    private @Nullable Throwable cause;

    JUnit4Listener(Events events, Description root) {
        this.events = events;
        this.root = root;
    }

    static String nameOf(Description test) {
        return test.getClassName() + "#" + FoundTest.methodOf(test.getMethodName());
    }

    static List<Description> leaves(Description description) {
        List<Description> leaves = new ArrayList<>();
        if (description.isTest()) {
            leaves.add(description);
        }
        description.getChildren().forEach(child -> leaves.addAll(leaves(child)));
        return leaves;
    }

    static List<String> namesBelow(Description description) {
        return leaves(description).stream().map(JUnit4Listener::nameOf).collect(Collectors.toList());
    }

    @Override
    public void testSuiteStarted(Description suite) {
        if (!suite.equals(root)) {
            events.enter(namesBelow(suite), false);
        }
    }

    @Override
    public void testSuiteFinished(Description suite) {
        if (!suite.equals(root)) {
            events.leave(Ending.PASSED, null);
        }
    }

    @Override
    public void testStarted(Description test) {
        inTest = true;
        ending = Ending.PASSED;
        cause = null;
        events.start(nameOf(test), test.getMethodName() == null ? test.getDisplayName() : test.getMethodName());
    }

    @Override
    public void testFinished(Description test) {
        inTest = false;
        events.finish(ending, cause);
    }

    @Override
    public void testFailure(Failure failure) {
        end(Ending.FAILED, failure);
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        end(Ending.ABORTED, failure);
    }

    private void end(Ending how, Failure failure) {
        if (!inTest) {
            events.enter(namesBelow(failure.getDescription()), false);
            events.leave(how, failure.getException());
        } else if (ending != Ending.FAILED) {
            ending = how;
            cause = failure.getException();
        }
    }

    @Override
    public void testIgnored(Description test) {
        if (inTest) {
            // Before 4.11 this is how a failed assumption is told.
            ending = Ending.ABORTED;
        } else {
            events.skip(namesBelow(test), 1);
        }
    }
}
