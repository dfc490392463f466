package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Report.Finished.Ending;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.runner.Description;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Turns JUnit 4's notifications into events. Before 4.13, the caller must tell it of outermost suites. */
final class JUnit4Listener extends RunListener {
    private static final class Running {
        final Description description;
        final Set<Description> leaves;
        final String id;
        final int number;
        int starts = 1;
        Ending ending = Ending.PASSED;

        @Nullable
        Throwable cause;

        Running(Description description, String id, int number) {
            this.description = description;
            this.id = id;
            this.number = number;
            leaves = new HashSet<>(JUnit4Tests.leaves(description));
        }
    }

    private final ReportSender events;
    private final List<Running> suites = new ArrayList<>();
    private final Map<Description, Running> tests = new HashMap<>();

    JUnit4Listener(ReportSender events) {
        this.events = events;
    }

    synchronized boolean isIdle() {
        return suites.isEmpty() && tests.isEmpty();
    }

    /** Whether no running suite has it. */
    synchronized boolean isOutermost(Description description) {
        return suiteAround(description) == null;
    }

    private @Nullable Running suiteAround(Description description) {
        Description leaf = JUnit4Tests.leaves(description).get(0);
        for (int i = suites.size() - 1; i >= 0; i--) {
            if (suites.get(i).leaves.contains(leaf)) {
                return suites.get(i);
            }
        }
        return null;
    }

    private Running start(Description description, NodeKind kind) {
        Running parent = suiteAround(description);
        String id = idOf(description, parent);
        String name = description.getMethodName() == null ? description.getDisplayName() : description.getMethodName();
        if (parent == null && kind == NodeKind.INVOCATION) {
            register(description);
        }
        return new Running(
                description,
                id,
                events.start(
                        parent == null ? Report.NO_NODE : parent.number,
                        kind,
                        id,
                        JUnit4Tests.namesBelow(description),
                        name));
    }

    /** For a test of an ignored class or of a runner of another make, which have no hook at their start. */
    private void register(Description description) {
        DiscoveredTest test = JUnit4Tests.of(description);
        test.addNode(test.className, "");
        events.registered(test);
    }

    private static String idOf(Description description, @Nullable Running parent) {
        return (parent == null ? "" : parent.id + "/") + description.getDisplayName();
    }

    private @Nullable Running suiteOf(Description description) {
        return suites.stream()
                .filter(each -> each.description.equals(description))
                .findFirst()
                .orElse(null);
    }

    @Override
    public synchronized void testSuiteStarted(Description suite) {
        Running again = suiteOf(suite);
        if (again != null && again.leaves.containsAll(JUnit4Tests.leaves(suite))) {
            again.starts++;
        } else if (!isOutermost(suite)) {
            suites.add(start(suite, NodeKind.CONTAINER));
        }
    }

    synchronized void rootStarted(Description root) {
        suites.add(start(root, NodeKind.CONTAINER));
    }

    @Override
    public synchronized void testSuiteFinished(Description suite) {
        Running ended = suiteOf(suite);
        if (ended != null && --ended.starts == 0) {
            suites.remove(ended);
            events.finish(ended.number, ended.ending, ended.cause);
        }
    }

    @Override
    public synchronized void testStarted(Description test) {
        Running again = tests.get(test);
        if (again == null) {
            tests.put(test, start(test, NodeKind.INVOCATION));
        } else {
            // One notifier has passed it on to another.
            again.starts++;
        }
    }

    @Override
    public synchronized void testFinished(Description test) {
        Running ended = tests.get(test);
        if (ended != null && --ended.starts == 0) {
            tests.remove(test);
            events.finish(ended.number, ended.ending, ended.cause);
        }
    }

    @Override
    public void testFailure(Failure failure) {
        end(Ending.FAILED, failure);
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        end(Ending.ABORTED, failure);
    }

    private synchronized void end(Ending how, Failure failure) {
        Description description = failure.getDescription();
        Running node = tests.containsKey(description) ? tests.get(description) : suiteOf(description);
        if (node == null) {
            events.finish(start(description, NodeKind.CONTAINER).number, how, failure.getException());
        } else if (node.ending != Ending.FAILED) {
            node.ending = how;
            node.cause = failure.getException();
        }
    }

    @Override
    public synchronized void testIgnored(Description test) {
        Running running = tests.get(test);
        if (running != null) {
            // Before 4.11 this is how a failed assumption is told.
            running.ending = Ending.ABORTED;
            return;
        }
        Running parent = suiteAround(test);
        if (parent == null) {
            register(test);
        }
        events.skip(
                parent == null ? Report.NO_NODE : parent.number, idOf(test, parent), JUnit4Tests.namesBelow(test), 1);
    }
}
