package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tests that Barbell's own runner can run.
 *
 * @param classes those in which it is to look for tests
 * @param launch how the build ran them; absent if options or a workbench's launch say how
 */
record RunnableSuite(
        TestSuite tests, List<String> classes, @Nullable ObservedLaunch launch) {
    static RunnableSuite declared(TestSuite tests, TestPatterns narrowing) throws IOException {
        return new RunnableSuite(
                tests,
                tests.selection().classesIn(tests.classes()).stream()
                        .filter(narrowing::matchClass)
                        .toList(),
                null);
    }

    /** The runner applies none of the build's filters. It runs the tests that the build was seen to. */
    static RunnableSuite replaying(ObservedLaunch launch, TestSuite tests, Predicate<String> wantedClass) {
        return new RunnableSuite(
                tests.selecting(new TestFilter(List.of("**/*"), List.of(""), TestFilter.Choice.ALL)),
                launch.roots().stream().filter(wantedClass).toList(),
                launch);
    }

    /** How many JVMs the build runs it in at once. */
    int forks() {
        return launch == null ? 1 : launch.execution().forks();
    }

    SuiteId id() {
        return tests.id();
    }

    /** With only the {@code kept} classes and those that have these tests, so that discovery is quick. */
    RunnableSuite narrowed(Predicate<String> kept, List<KnownTest> wanted) {
        Set<String> needed = new HashSet<>();
        Set<String> selected = classes.stream().map(ShortNames::topLevel).collect(Collectors.toSet());
        for (KnownTest known : wanted) {
            TestMethod test = known.test();
            needed.addAll(known.roots());
            if (launch != null) {
                launch.rootsOf(test).forEach(root -> needed.add(ShortNames.topLevel(root)));
            } else if (!selected.contains(ShortNames.topLevel(test.className()))) {
                // It may be in any class's JUnit suite.
                return this;
            }
            needed.add(ShortNames.topLevel(test.className()));
        }
        return new RunnableSuite(
                tests,
                classes.stream()
                        .filter(kept.or(name -> needed.contains(ShortNames.topLevel(name))))
                        .toList(),
                launch);
    }
}
