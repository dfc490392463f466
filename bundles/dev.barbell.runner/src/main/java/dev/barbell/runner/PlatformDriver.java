package dev.barbell.runner;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5 and 6, and any other engine of the JUnit Platform. */
final class PlatformDriver implements Driver {
    private final Setup setup;
    private final Events events;
    private final Launcher launcher;
    private final AutoCloseable session;
    private final PlatformNames names = new PlatformNames();
    private final Map<String, FoundTest> tests = new LinkedHashMap<>();
    private final Map<String, String> uniqueIds = new HashMap<>();

    PlatformDriver(Setup setup, Events events) {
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
    public Collection<FoundTest> discover() {
        for (String root : setup.classes) {
            List<DiscoverySelector> selector = Collections.singletonList(DiscoverySelectors.selectClass(root));
            TestPlan plan = launcher.discover(request(setup, selector).build());
            for (TestIdentifier engine : plan.getRoots()) {
                PlatformListener.testMethods(plan, engine).forEach(names::note);
                plan.getChildren(engine).forEach(child -> collect(plan, child, root, ""));
            }
            events.discovered(root);
        }
        return tests.values();
    }

    private void collect(TestPlan plan, TestIdentifier node, String root, String outerGroup) {
        TestSource source = PlatformNames.sourceOf(node);
        String group = outerGroup;
        if (group.isEmpty()
                && source instanceof ClassSource
                && TestClasses.declaresOrder(((ClassSource) source).getJavaClass())) {
            group = PlatformNames.runningClass(node);
        }
        if (!PlatformNames.isTestMethod(node)) {
            for (TestIdentifier child : plan.getChildren(node)) {
                collect(plan, child, root, group);
            }
            return;
        }
        FoundTest test = tests.computeIfAbsent(
                names.of(node),
                name -> new FoundTest(name, PlatformNames.className(node), PlatformNames.methodName(node)));
        // A nested class that the patterns select is found again through its outer class, and runs only once.
        if (!node.getUniqueId().equals(uniqueIds.put(test.name, node.getUniqueId()))) {
            test.addNode(root, group);
        }
        test.dynamic |= node.isContainer() || node.getUniqueId().contains("class-template:");
    }

    @Override
    public void run(Set<String> wanted) {
        List<FoundTest> found =
                wanted.stream().map(tests::get).filter(Objects::nonNull).collect(Collectors.toList());
        LauncherDiscoveryRequestBuilder request = request(setup, selectors(found));
        if (found.size() < tests.size()) {
            request.filters((PostDiscoveryFilter) descriptor -> {
                TestIdentifier node = TestIdentifier.from(descriptor);
                return FilterResult.includedIf(!PlatformNames.isTestMethod(node) || wanted.contains(names.of(node)));
            });
        }
        launcher.execute(request.build(), new PlatformListener(names, events));
    }

    /** Jupiter finds one method by its id without reading the whole class. Other engines' ids may not be stable. */
    static boolean findsAlone(String uniqueId) {
        return uniqueId.startsWith("[engine:junit-jupiter]") && !uniqueId.contains("class-template:");
    }

    private List<DiscoverySelector> selectors(List<FoundTest> found) {
        if (found.size() == 1 && found.get(0).nodes == 1) {
            String id = Objects.requireNonNull(uniqueIds.get(found.get(0).name));
            if (findsAlone(id)) {
                return Collections.singletonList(DiscoverySelectors.selectUniqueId(id));
            }
        }
        Set<String> roots = found.stream().flatMap(test -> test.roots.stream()).collect(Collectors.toSet());
        return setup.classes.stream()
                .filter(roots::contains)
                .map(DiscoverySelectors::selectClass)
                .collect(Collectors.toList());
    }

    static LauncherDiscoveryRequestBuilder request(Setup setup, List<DiscoverySelector> selectors) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .configurationParameters(setup.junitParameters)
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
                .configurationParameter("junit.vintage.execution.parallel.enabled", "false");
        if (!setup.includedTags.isEmpty()) {
            request.filters(TagFilter.includeTags(setup.includedTags));
        }
        if (!setup.excludedTags.isEmpty()) {
            request.filters(TagFilter.excludeTags(setup.excludedTags));
        }
        if (!setup.includedEngines.isEmpty()) {
            request.filters(EngineFilter.includeEngines(setup.includedEngines));
        }
        if (!setup.excludedEngines.isEmpty()) {
            request.filters(EngineFilter.excludeEngines(setup.excludedEngines));
        }
        return request;
    }

    @Override
    public void close() throws Exception {
        session.close();
    }
}
