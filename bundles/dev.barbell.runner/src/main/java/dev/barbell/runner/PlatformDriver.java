package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Request;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * JUnit 5 and 6, and any other engine of the JUnit Platform. All of Jupiter's tests run in one execution, so that its
 * root store lasts as it does in a build. Each request to another engine is an execution of its own.
 */
final class PlatformDriver implements FrameworkDriver {
    static final List<String> PARALLEL =
            Arrays.asList("junit.jupiter.execution.parallel.enabled", "junit.vintage.execution.parallel.enabled");

    private final Request.Setup setup;
    private final ReportSender events;
    private final Launcher launcher;
    private final AutoCloseable session;
    private final PlatformTests tests = new PlatformTests();
    private final Map<String, DiscoveredTest> ofJupiter = new LinkedHashMap<>();
    private final Map<String, DiscoveredTest> ofOthers = new LinkedHashMap<>();
    private final Map<String, UniqueId> jupiterIds = new HashMap<>();

    PlatformDriver(Request.Setup setup, ReportSender events) {
        this.setup = setup;
        this.events = events;
        if (Arrays.stream(LauncherFactory.class.getMethods())
                .anyMatch(method -> method.getName().equals("openSession"))) {
            // One session for all requests, so that its listeners set up once. Platforms before 1.8 have none.
            LauncherSession opened = LauncherFactory.openSession();
            launcher = opened.getLauncher();
            session = opened;
        } else {
            launcher = LauncherFactory.create();
            session = () -> {};
        }
    }

    @Override
    public void open(BiConsumer<Collection<DiscoveredTest>, Session> work) throws Exception {
        try (AutoCloseable closed = session) {
            if (request(setup, Collections.emptyList())
                    .build()
                    .getConfigurationParameters()
                    .get(PlatformTests.METHOD_ORDER)
                    .isPresent()) {
                tests.orderAllMethods();
            }
            Set<String> engines = launcher
                    .discover(request(setup, Collections.emptyList()).build())
                    .getRoots()
                    .stream()
                    .map(TestIdentifier::getUniqueId)
                    .collect(Collectors.toSet());
            boolean hasJupiter =
                    engines.remove(UniqueId.forEngine(PlatformTests.JUPITER).toString());
            for (String root : engines.isEmpty() ? Collections.<String>emptyList() : setup.classes) {
                EngineTrees trees = new EngineTrees();
                launcher.discover(trees.of(forOthers(Collections.singletonList(DiscoverySelectors.selectClass(root)))));
                tests.add(trees.engines()).forEach(test -> ofOthers.put(test.name, test));
                events.discovered(Collections.singleton(root));
            }
            if (!hasJupiter || !openJupiter(work)) {
                work.accept(ofOthers.values(), this::runOthers);
            }
        }
    }

    /** Returns false if Jupiter has no tests. */
    private boolean openJupiter(BiConsumer<Collection<DiscoveredTest>, Session> work) {
        JupiterSchedule schedule = new JupiterSchedule(running -> {
            Map<String, DiscoveredTest> all = new LinkedHashMap<>(ofJupiter);
            all.putAll(ofOthers);
            work.accept(all.values(), wanted -> {
                runJupiter(wanted, running);
                runOthers(wanted);
            });
        });
        EngineTrees trees = new EngineTrees(schedule::addTo);
        AtomicReference<Throwable> failure = new AtomicReference<>();
        launcher.execute(
                trees.of(forJupiter(setup.classes.stream()
                        .map(DiscoverySelectors::selectClass)
                        .collect(Collectors.toList()))),
                new PlatformListener(tests, events) {
                    @Override
                    public void testPlanExecutionStarted(TestPlan plan) {
                        schedule.replace(() -> note(trees.engines()));
                    }

                    @Override
                    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
                        super.executionFinished(node, result);
                        result.getThrowable().ifPresent(failure::set);
                    }
                });
        if (!schedule.hasRun() && failure.get() != null) {
            throw new IllegalStateException(failure.get());
        }
        return schedule.hasRun();
    }

    private void note(Collection<TestDescriptor> engines) {
        tests.add(engines).forEach(test -> ofJupiter.put(test.name, test));
        engines.forEach(engine -> engine.accept(node -> {
            DiscoveredTest test = tests.at(node.getUniqueId().toString());
            if (test != null) {
                jupiterIds.put(test.name, node.getUniqueId());
            }
        }));
    }

    /** A class's descriptor can run only once, so each request discovers its own. */
    private void runJupiter(Set<String> wanted, JupiterSchedule schedule) {
        List<DiscoveredTest> found = wantedOf(ofJupiter, wanted);
        if (found.isEmpty()) {
            return;
        }
        // Jupiter finds one method by its id without reading the whole class.
        boolean alone = found.size() == 1 && found.get(0).group.isEmpty();
        EngineTrees trees = new EngineTrees();
        launcher.discover(trees.of(forJupiter(
                alone
                        ? Collections.singletonList(
                                DiscoverySelectors.selectUniqueId(jupiterIds.get(found.get(0).name)))
                        : rootsOf(found))));
        tests.add(trees.engines());
        new PlatformTree(tests, wanted).filter(trees.engines());
        trees.engines().forEach(engine -> schedule.run(engine.getChildren()));
    }

    private void runOthers(Set<String> wanted) {
        List<DiscoveredTest> found = wantedOf(ofOthers, wanted);
        if (found.isEmpty()) {
            return;
        }
        EngineTrees trees = new EngineTrees();
        launcher.execute(trees.of(forOthers(rootsOf(found))), new PlatformListener(tests, events) {
            @Override
            public void testPlanExecutionStarted(TestPlan plan) {
                tests.add(trees.engines());
                new PlatformTree(tests, wanted).filter(trees.engines());
                events.discovered(Collections.emptyList());
            }
        });
    }

    private static List<DiscoveredTest> wantedOf(Map<String, DiscoveredTest> known, Set<String> wanted) {
        return wanted.stream().map(known::get).filter(Objects::nonNull).collect(Collectors.toList());
    }

    private List<DiscoverySelector> rootsOf(List<DiscoveredTest> found) {
        Set<String> roots = found.stream().flatMap(test -> test.roots.stream()).collect(Collectors.toSet());
        return setup.classes.stream()
                .filter(name ->
                        roots.contains(name) || roots.contains(name.replaceFirst("\\$.*", "")) || roots.contains(""))
                .map(DiscoverySelectors::selectClass)
                .collect(Collectors.toList());
    }

    private LauncherDiscoveryRequestBuilder forJupiter(List<DiscoverySelector> selectors) {
        return request(setup, selectors).filters(EngineFilter.includeEngines(PlatformTests.JUPITER));
    }

    private LauncherDiscoveryRequestBuilder forOthers(List<DiscoverySelector> selectors) {
        return request(setup, selectors).filters(EngineFilter.excludeEngines(PlatformTests.JUPITER));
    }

    static boolean isOwnNode(TestIdentifier node) {
        return node.getUniqueId().contains("/[" + JupiterSchedule.SEGMENT + ":");
    }

    static LauncherDiscoveryRequestBuilder request(Request.Setup setup, List<DiscoverySelector> selectors) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .configurationParameters(setup.junitParameters);
        PARALLEL.forEach(name -> request.configurationParameter(name, "false"));
        if (!setup.includedTags.isEmpty()) {
            request.filters(TagFilter.includeTags(setup.includedTags));
        }
        if (!setup.excludedTags.isEmpty()) {
            request.filters(TagFilter.excludeTags(setup.excludedTags));
        }
        return request;
    }
}
