package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Request.Setup;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4 from 4.6, and JUnit 3 through it. */
final class JUnit4Driver implements FrameworkDriver {
    private final Setup setup;
    private final ReportSender events;
    private final Map<String, DiscoveredTest> tests = new LinkedHashMap<>();

    /** A JUnit 3 suite's description may have another name than the class that makes it. */
    private final Map<String, Set<String>> testsByClass = new LinkedHashMap<>();

    JUnit4Driver(Setup setup, ReportSender events) {
        this.setup = setup;
        this.events = events;
    }

    @Override
    public void open(BiConsumer<Collection<DiscoveredTest>, Session> work) {
        for (String root : setup.classes) {
            Class<?> type = TestClasses.load(root);
            if (!Modifier.isAbstract(type.getModifiers()) && holdsTests(type)) {
                Description description = Request.aClass(type).getRunner().getDescription();
                JUnit4Tests.add(root, description, test -> JUnit4Categories.accept(test, setup), tests);
                testsByClass.put(root, new HashSet<>(JUnit4Tests.namesBelow(description)));
                events.discovered(Collections.singleton(root));
            }
        }
        work.accept(tests.values(), this::run);
    }

    private static boolean holdsTests(Class<?> type) {
        return TestClasses.hasAnnotation(type, Test.class)
                || type.isAnnotationPresent(RunWith.class)
                || junit.framework.Test.class.isAssignableFrom(type)
                || TestClasses.hasSuiteMethod(type);
    }

    private void run(Set<String> wanted) {
        testsByClass.forEach((root, names) -> {
            if (!Collections.disjoint(names, wanted)) {
                run(Request.aClass(TestClasses.load(root)).getRunner(), wanted);
            }
        });
    }

    private void run(Runner runner, Set<String> wanted) {
        if (JUnit4Tests.retain(runner, wanted)) {
            events.discovered(Collections.emptyList());
            JUnit4Listener listener = new JUnit4Listener(events);
            RunNotifier notifier = new RunNotifier();
            notifier.addListener(listener);
            Description root = runner.getDescription();
            listener.rootStarted(root);
            runner.run(notifier);
            listener.testSuiteFinished(root);
        }
    }
}
