package dev.barbell.runner;

import dev.barbell.agent.BuildSession;
import dev.barbell.agent.FrameworkAdapter;
import dev.barbell.agent.Hook;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.LaunchTrait;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.junit.runner.Description;
import org.junit.runner.Runner;
import org.junit.runner.notification.RunNotifier;

/** Follows a build's run on JUnit 4. A notifier that is made while tests run belongs to one of them. */
public final class JUnit4Adapter implements FrameworkAdapter {
    private final BuildSession session;
    private final JUnit4Listener listener;
    private final Set<Object> notifiers = Collections.newSetFromMap(new WeakHashMap<>());
    private final IdentityHashMap<Object, Description> roots = new IdentityHashMap<>();
    /** The description of a JUnit 3 suite need not name the class that made it. */
    private final Map<Object, String> suiteClasses = new WeakHashMap<>();

    private boolean filtering;

    public JUnit4Adapter(BuildSession session) {
        this.session = session;
        listener = new JUnit4Listener(session.events());
    }

    @Override
    public synchronized boolean on(Hook hook, Object self, Object argument) {
        if (hook == Hook.NOTIFIER_CREATED && listener.isIdle() && notifiers.add(self)) {
            // A subclass may override addListener, and is not constructed yet.
            ((RunNotifier) self).addFirstListener(listener);
        } else if (hook == Hook.SUITE_CREATED) {
            suiteClasses.put(self, ((Class<?>) argument).getName());
        } else if (hook == Hook.RUNNER_FILTERED && !filtering && listener.isIdle()) {
            session.events().observed(LaunchTrait.FILTERED);
        } else if (hook == Hook.RUNNER_STARTED && notifiers.contains(argument)) {
            return start((Runner) self);
        } else if (hook == Hook.RUNNER_ENDED && roots.containsKey(self)) {
            listener.testSuiteFinished(roots.remove(self));
        }
        return true;
    }

    private boolean start(Runner runner) {
        Description description = runner.getDescription();
        // JUnitCore puts a nameless suite around all the classes that it is given.
        boolean isAroundClasses = runner.getClass()
                        .getName()
                        .matches("org\\.junit\\.(runners\\.Suite|runner\\.Computer.*)|.*\\.surefire\\..*")
                && !TestClasses.find(description.getClassName()).isPresent();
        if (isAroundClasses || !listener.isOutermost(description)) {
            return true;
        }
        Map<String, DiscoveredTest> tests = new LinkedHashMap<>();
        String root = suiteClasses.getOrDefault(runner, description.getClassName());
        JUnit4Tests.add(root, description, test -> true, tests);
        filtering = true;
        try {
            if (!JUnit4Tests.retain(runner, new HashSet<>(session.select(tests.values())))) {
                return false;
            }
        } finally {
            filtering = false;
        }
        roots.put(runner, runner.getDescription());
        listener.rootStarted(runner.getDescription());
        return true;
    }
}
