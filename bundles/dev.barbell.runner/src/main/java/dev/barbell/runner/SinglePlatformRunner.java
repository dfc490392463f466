package dev.barbell.runner;

import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5 and 6, and any other engine of the JUnit Platform. */
final class SinglePlatformRunner implements SingleTestRunner {
    private final Request.Setup setup;
    private final Launcher launcher = LauncherFactory.create();

    SinglePlatformRunner(Request.Setup setup) {
        this.setup = setup;
    }

    @Override
    public String run(String className, String name, String uniqueId, Report report) throws ClassNotFoundException {
        LauncherDiscoveryRequestBuilder request = uniqueId.isEmpty()
                ? byName(SingleTestRunner.load(className), name)
                : PlatformDriver.request(setup, Collections.singletonList(DiscoverySelectors.selectUniqueId(uniqueId)));
        Set<String> methods = new HashSet<>();
        launcher.execute(request.build(), new TestExecutionListener() {
            @Override
            public void testPlanExecutionStarted(TestPlan plan) {
                plan.getRoots().forEach(engine -> collect(plan, engine, methods));
            }

            @Override
            public void executionFinished(TestIdentifier node, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    report.failed(result.getThrowable().orElseGet(AssertionError::new));
                } else if (node.isTest()) {
                    report.passed();
                }
            }
        });
        return methods.size() == 1
                ? methods.stream()
                        .filter(SinglePlatformRunner::findsAlone)
                        .findFirst()
                        .orElse("")
                : "";
    }

    private static void collect(TestPlan plan, TestIdentifier node, Set<String> methods) {
        if (PlatformTests.isTest(node)) {
            methods.add(node.getUniqueId());
        } else {
            plan.getChildren(node).forEach(child -> collect(plan, child, methods));
        }
    }

    /** Jupiter finds one method by its id without reading the whole class. Other engines' ids may not be stable. */
    private static boolean findsAlone(String uniqueId) {
        return uniqueId.startsWith("[engine:junit-jupiter]") && !uniqueId.contains("class-template:");
    }

    private LauncherDiscoveryRequestBuilder byName(Class<?> type, String name) {
        return PlatformDriver.request(setup, Collections.singletonList(DiscoverySelectors.selectClass(type)))
                .filters((PostDiscoveryFilter) descriptor -> {
                    TestIdentifier node = TestIdentifier.from(descriptor);
                    return FilterResult.includedIf(!PlatformTests.isTest(node) || PlatformTests.isNamed(node, name));
                });
    }
}
