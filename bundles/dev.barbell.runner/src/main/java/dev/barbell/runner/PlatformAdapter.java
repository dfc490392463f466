package dev.barbell.runner;

import dev.barbell.agent.BuildSession;
import dev.barbell.agent.FrameworkAdapter;
import dev.barbell.agent.Hook;
import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.LaunchTrait;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestPlan;

/** Follows a build's run on the JUnit Platform, but not a launcher that a running test makes. */
public final class PlatformAdapter implements FrameworkAdapter {
    private static final String CLASS_ORDER = "junit.jupiter.testclass.order.default";

    private final BuildSession session;
    private final ReportSender events;
    private final PlatformTests tests = new PlatformTests();
    private final Set<Object> launchers = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<String> parameterNames = new TreeSet<>();
    private final AtomicInteger executing = new AtomicInteger();
    private Map<String, String> parameters = Collections.emptyMap();

    public PlatformAdapter(BuildSession session) {
        this.session = session;
        events = session.events();
    }

    @Override
    public boolean on(Hook hook, Object self, Object argument) {
        if (executing.get() == 0) {
            follow(hook, argument);
        }
        return true;
    }

    private synchronized void follow(Hook hook, Object argument) {
        if (hook == Hook.LAUNCHER_CREATED && launchers.add(argument)) {
            ((Launcher) argument).registerTestExecutionListeners(new Listener());
        } else if (hook == Hook.PARAMETER_NAMED) {
            parameterNames.add((String) argument);
        } else if (hook == Hook.DISCOVERY_REQUESTED) {
            observe((LauncherDiscoveryRequest) argument);
        } else if (hook == Hook.PLAN_MADE) {
            select(((Collection<?>) argument)
                    .stream().map(TestDescriptor.class::cast).collect(Collectors.toList()));
        }
    }

    private void observe(LauncherDiscoveryRequest request) {
        ConfigurationParameters configuration = request.getConfigurationParameters();
        Map<String, String> values = new TreeMap<>(parameters);
        parameterNames.forEach(name -> configuration.get(name).ifPresent(value -> values.put(name, value)));
        if (!values.equals(parameters)) {
            parameters = values;
            events.configured(values);
        }
        if (!request.getPostDiscoveryFilters().isEmpty()
                || !request.getEngineFilters().isEmpty()) {
            events.observed(LaunchTrait.FILTERED);
        }
        if (configuration.get(CLASS_ORDER).isPresent()) {
            events.observed(LaunchTrait.CLASS_ORDER);
        }
        if (configuration.get(PlatformTests.METHOD_ORDER).isPresent()) {
            tests.orderAllMethods();
        }
        for (String parallel : PlatformDriver.PARALLEL) {
            if (configuration.getBoolean(parallel).orElse(false)) {
                events.observed(LaunchTrait.PARALLEL);
                if (session.isSerial()) {
                    System.setProperty(parallel, "false");
                }
            }
        }
    }

    private void select(List<TestDescriptor> engines) {
        Collection<DiscoveredTest> found = tests.add(engines);
        if (found.isEmpty()) {
            return;
        }
        events.discovered(found.stream().flatMap(test -> test.roots.stream()).collect(Collectors.toSet()));
        List<String> wanted = session.select(found);
        Set<String> kept = new HashSet<>(wanted);
        PlatformTree tree = new PlatformTree(tests, wanted);
        if (kept.size() < found.size()) {
            tree.filter(engines);
        }
        if (!wanted.equals(
                found.stream().map(test -> test.name).filter(kept::contains).collect(Collectors.toList()))) {
            tree.sort(engines);
        }
    }

    private final class Listener extends PlatformListener {
        Listener() {
            super(tests, events);
        }

        @Override
        public void testPlanExecutionStarted(TestPlan plan) {
            executing.incrementAndGet();
        }

        @Override
        public void testPlanExecutionFinished(TestPlan plan) {
            executing.decrementAndGet();
        }

        @Override
        void beforeClass() {
            session.exitIfStopped();
        }
    }
}
