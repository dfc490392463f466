package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Request;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.testng.TestNG;
import org.testng.annotations.Test;

/** TestNG, for a project that has no build to run it. It knows a class's tests only as it runs them. */
final class TestNgDriver implements FrameworkDriver {
    private final Request.Setup setup;
    private final ReportSender events;

    TestNgDriver(Request.Setup setup, ReportSender events) {
        this.setup = setup;
        this.events = events;
    }

    @Override
    public void open(BiConsumer<Collection<DiscoveredTest>, Session> work) {
        List<DiscoveredTest> standIns = new ArrayList<>();
        for (String name : setup.classes) {
            Class<?> type = TestClasses.load(name);
            if (!Modifier.isAbstract(type.getModifiers()) && TestClasses.hasAnnotation(type, Test.class)) {
                DiscoveredTest standIn = DiscoveredTest.of(
                        name + "#" + DiscoveredTest.WHOLE_CLASS, name, name, DiscoveredTest.WHOLE_CLASS);
                standIn.addNode(name, name);
                standIn.dynamic = true;
                standIns.add(standIn);
            }
        }
        work.accept(
                standIns,
                wanted -> run(standIns.stream()
                        .filter(standIn -> wanted.contains(standIn.name))
                        .map(standIn -> TestClasses.load(standIn.className))
                        .toArray(Class<?>[]::new)));
    }

    private void run(Class<?>[] classes) {
        if (classes.length > 0) {
            TestNG testNg = new TestNG(false);
            testNg.setTestClasses(classes);
            new TestNgListener(events, tests -> {
                        tests.forEach(events::registered);
                        return tests.stream().map(test -> test.name).collect(Collectors.toList());
                    })
                    .addTo(testNg);
            testNg.run();
        }
    }
}
