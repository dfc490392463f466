package dev.barbell.runner;

import dev.barbell.agent.BuildSession;
import dev.barbell.agent.FrameworkAdapter;
import dev.barbell.agent.Hook;
import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Report.Finished.Ending;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestListener;
import junit.framework.TestResult;
import org.jspecify.annotations.Nullable;

/** Follows a build's run on JUnit 3 itself. A result that is made while a test runs belongs to that test. */
public final class JUnit3Adapter implements FrameworkAdapter, TestListener {
    private final BuildSession session;
    private final ReportSender events;
    private final Set<Object> results = Collections.newSetFromMap(new WeakHashMap<>());
    private final IdentityHashMap<Test, Integer> running = new IdentityHashMap<>();
    private final IdentityHashMap<Test, Throwable> failures = new IdentityHashMap<>();

    private int invocations;
    private @Nullable String lastTest;

    public JUnit3Adapter(BuildSession session) {
        this.session = session;
        events = session.events();
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportLastTearDown, "barbell-junit3"));
    }

    /** That of a decorator comes after the last event. */
    private synchronized void reportLastTearDown() {
        if (lastTest != null && running.isEmpty()) {
            events.finishForOwner(events.startTearDown(lastTest), Ending.PASSED, null);
        }
    }

    @Override
    public synchronized boolean on(Hook hook, Object self, Object argument) {
        if (hook == Hook.RESULT_CREATED && running.isEmpty() && results.add(self)) {
            ((TestResult) self).addListener(this);
        } else if (hook == Hook.CASE_STARTED && results.contains(self)) {
            return !session.select(Collections.singleton(found((Test) argument)))
                    .isEmpty();
        }
        return true;
    }

    private DiscoveredTest found(Test test) {
        String className = test.getClass().getName();
        String method = TestClasses.methodOf(test instanceof TestCase ? ((TestCase) test).getName() : null);
        DiscoveredTest found = DiscoveredTest.of(
                className + "#" + method, className, TestClasses.declaring(className, method), method);
        found.addNode(session.rootOf(test), "");
        return found;
    }

    @Override
    public synchronized void startTest(Test test) {
        DiscoveredTest found = found(test);
        if (!(test instanceof TestCase)) {
            events.registered(found);
        }
        lastTest = found.name;
        running.put(
                test,
                events.start(
                        Report.NO_NODE,
                        NodeKind.INVOCATION,
                        Integer.toString(++invocations),
                        Collections.singleton(found.name),
                        found.methodName));
    }

    @Override
    public synchronized void addError(Test test, Throwable cause) {
        if (running.containsKey(test)) {
            failures.putIfAbsent(test, cause);
        } else {
            // A decorator's set-up or tear-down.
            events.finish(
                    events.start(Report.NO_NODE, NodeKind.ENGINE, "", Collections.emptyList(), ""),
                    Ending.FAILED,
                    cause);
        }
    }

    @Override
    public void addFailure(Test test, AssertionFailedError cause) {
        addError(test, cause);
    }

    @Override
    public synchronized void endTest(Test test) {
        Integer node = running.remove(test);
        Throwable cause = failures.remove(test);
        if (node != null) {
            events.finish(node, cause == null ? Ending.PASSED : Ending.FAILED, cause);
        }
    }
}
