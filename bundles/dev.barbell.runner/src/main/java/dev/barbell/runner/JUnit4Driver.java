package dev.barbell.runner;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4 from 4.6, and JUnit 3 through it. */
final class JUnit4Driver implements Driver {
    private final Setup setup;
    private final Events events;
    private final Map<String, FoundTest> tests = new LinkedHashMap<>();

    JUnit4Driver(Setup setup, Events events) {
        this.setup = setup;
        this.events = events;
    }

    @Override
    public Collection<FoundTest> discover() {
        for (String root : setup.classes) {
            Class<?> type = TestClasses.load(root);
            if (!Modifier.isAbstract(type.getModifiers()) && holdsTests(type)) {
                boolean ordered = TestClasses.declaresOrder(type);
                for (Description leaf :
                        JUnit4Listener.leaves(Request.aClass(type).getRunner().getDescription())) {
                    if (JUnit4Categories.accept(leaf, setup)) {
                        tests.computeIfAbsent(
                                        JUnit4Listener.nameOf(leaf),
                                        name -> new FoundTest(
                                                name, leaf.getClassName(), FoundTest.methodOf(leaf.getMethodName())))
                                .addNode(root, ordered ? root : ownGroup(leaf));
                    }
                }
                events.discovered(root);
            }
        }
        return tests.values();
    }

    private static String ownGroup(Description test) {
        Class<?> type = test.getTestClass();
        return type != null && TestClasses.declaresOrder(type) ? type.getName() : "";
    }

    private static boolean holdsTests(Class<?> type) {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (Arrays.stream(each.getDeclaredMethods()).anyMatch(method -> method.isAnnotationPresent(Test.class))) {
                return true;
            }
        }
        return type.isAnnotationPresent(RunWith.class)
                || junit.framework.Test.class.isAssignableFrom(type)
                || TestClasses.hasSuiteMethod(type);
    }

    @Override
    public void run(Set<String> wanted) {
        Set<String> roots = wanted.stream()
                .map(tests::get)
                .filter(Objects::nonNull)
                .flatMap(test -> test.roots.stream())
                .collect(Collectors.toSet());
        for (String root : setup.classes) {
            if (roots.contains(root)) {
                run(Request.aClass(TestClasses.load(root)).getRunner(), wanted);
            }
        }
    }

    private void run(Runner runner, Set<String> wanted) {
        if (!wanted.containsAll(JUnit4Listener.namesBelow(runner.getDescription()))) {
            try {
                only(wanted).apply(runner);
            } catch (NoTestsRemainException e) {
                return;
            }
        }
        events.discardCounts();
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new JUnit4Listener(events, runner.getDescription()));
        List<String> names = JUnit4Listener.namesBelow(runner.getDescription());
        events.enter(names, false);
        runner.run(notifier);
        events.leave(Events.Ending.PASSED, null);
    }

    static Filter only(Set<String> wanted) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description description) {
                return JUnit4Listener.namesBelow(description).stream().anyMatch(wanted::contains);
            }

            @Override
            public String describe() {
                return "the tests that Barbell runs now";
            }
        };
    }

    @Override
    public void close() {}
}
