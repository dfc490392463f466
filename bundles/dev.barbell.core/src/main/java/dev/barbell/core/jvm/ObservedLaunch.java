package dev.barbell.core.jvm;

import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.LaunchTrait;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the build was seen to run one suite.
 *
 * @param jvm absent if it started none, or no framework that Barbell knows was used in it
 * @param rootsByTest the names of the tests that it found, in its order, each with the classes that it selected for it
 * @param complete false if it may have further tests, as it was stopped early or Barbell cannot see into it
 */
public record ObservedLaunch(
        TestExecution execution,
        @Nullable TestJvm jvm,
        Set<Framework> frameworks,
        Set<LaunchTrait> traits,
        Map<String, List<String>> rootsByTest,
        boolean complete) {

    public SuiteId suite() {
        return execution.suite();
    }

    /** Whether it has passed without any test, which the build may not allow. */
    boolean lacksNeededTests() {
        return execution.needsTests()
                && execution.state() == TestExecution.State.PASSED
                && complete
                && rootsByTest.isEmpty();
    }

    public boolean isCoverageCheck() {
        return execution.state() == TestExecution.State.COVERAGE_CHECK;
    }

    public ObservedLaunch asIncomplete() {
        return new ObservedLaunch(execution, jvm, frameworks, traits, rootsByTest, false);
    }

    public List<String> roots() {
        return rootsByTest.values().stream().flatMap(List::stream).distinct().toList();
    }

    /** The classes that the build selected for a test, or for the stand-in of its class. */
    public List<String> rootsOf(TestMethod test) {
        return rootsByTest.getOrDefault(
                test.name(), rootsByTest.getOrDefault(TestMethod.standInFor(String.valueOf(test.group())), List.of()));
    }

    /** Whether the build may leave out a test of a class that it runs. */
    public boolean isFiltered() {
        return traits.contains(LaunchTrait.FILTERED)
                || !execution.includedTags().isEmpty()
                || !execution.excludedTags().isEmpty();
    }

    /** Why Barbell's runner cannot stand in for the build, as a clause. */
    public Optional<String> onlyByBuild() {
        if (!execution.onlyByBuild().isEmpty()) {
            return Optional.of(execution.onlyByBuild());
        } else if (!complete) {
            return Optional.of("it may have tests that Barbell has not seen");
        } else if (frameworks.contains(Framework.TESTNG)) {
            return Optional.of("it uses TestNG");
        } else if (frameworks.contains(Framework.JUNIT3) || frameworks.size() > 1) {
            return Optional.of(
                    frameworks.size() > 1 ? "it uses several test frameworks" : "it uses JUnit 3's own runner");
        } else if (traits.contains(LaunchTrait.PARALLEL)) {
            return Optional.of("its tests run in parallel");
        } else if (traits.contains(LaunchTrait.CLASS_ORDER)) {
            return Optional.of("it sets the order of its classes");
        }
        return Optional.empty();
    }

    /** Nothing if no JVM was seen. */
    public Optional<TestSuite> toSuite(Project project) {
        List<Path> classes = project.modules().stream()
                .filter(module -> module.name().equals(execution.module()))
                .flatMap(module -> module.testClasses().stream())
                .toList();
        return Optional.ofNullable(jvm)
                .map(seen -> new TestSuite(
                        suite(),
                        execution.module(),
                        classes,
                        selection(),
                        seen,
                        frameworks,
                        execution.reruns(),
                        execution.reuseForks()));
    }

    public TestFilter selection() {
        return new TestFilter(
                execution.includes(),
                execution.excludes(),
                new TestFilter.Choice(execution.includedTags(), execution.excludedTags()));
    }
}
