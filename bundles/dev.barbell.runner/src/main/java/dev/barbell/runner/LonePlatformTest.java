package dev.barbell.runner;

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
final class LonePlatformTest implements LoneTest {
    private final Setup setup;
    private final Launcher launcher = LauncherFactory.create();

    LonePlatformTest(Setup setup) {
        this.setup = setup;
    }

    @Override
    public String run(String className, String name, String uniqueId, Report report) throws ClassNotFoundException {
        LauncherDiscoveryRequestBuilder request = uniqueId.isEmpty()
                ? byName(LoneTest.load(className), name)
                : PlatformDriver.request(setup, Collections.singletonList(DiscoverySelectors.selectUniqueId(uniqueId)));
        Set<String> methods = new HashSet<>();
        launcher.execute(request.build(), new TestExecutionListener() {
            @Override
            public void testPlanExecutionStarted(TestPlan plan) {
                plan.getRoots()
                        .forEach(engine -> PlatformListener.testMethods(plan, engine)
                                .forEach(node -> methods.add(node.getUniqueId())));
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
                        .filter(PlatformDriver::findsAlone)
                        .findFirst()
                        .orElse("")
                : "";
    }

    private LauncherDiscoveryRequestBuilder byName(Class<?> type, String name) {
        return PlatformDriver.request(setup, Collections.singletonList(DiscoverySelectors.selectClass(type)))
                .filters((PostDiscoveryFilter) descriptor -> {
                    TestIdentifier node = TestIdentifier.from(descriptor);
                    return FilterResult.includedIf(
                            !PlatformNames.isTestMethod(node) || PlatformNames.isNamed(node, name));
                });
    }
}
