package dev.barbell.core.run;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.WarmUp;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.LaunchTrait;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the inputs of a plan. A test is named {@code Class#method}, and is in the suite {@code m}. */
final class Runs {
    static final TestPatterns ALL = new TestPatterns(List.of(), List.of());

    static final String TODAY = "today's files";

    private Runs() {}

    static TestMethod test(String name) {
        String[] parts = name.split("#", -1);
        return new TestMethod(new SuiteId("m"), name, parts[0], parts[1], null, 0);
    }

    static RunnableTest found(String name) {
        return new RunnableTest(
                test(name), test(name).className(), "", List.of(test(name).className()), 1, false);
    }

    static KnownTest known(String name, boolean changed, double seconds) {
        return new KnownTest(
                new TestResult(test(name), Outcome.PASSED, (long) (seconds * 1e9), null, 0),
                changed,
                changed,
                changed,
                true,
                changed ? List.of("an edit") : List.of(),
                List.of());
    }

    static RankedRecording recording(List<KnownTest> tests, BuildFailures failures, String... changedClasses) {
        return new RankedRecording(tests, Strategy.AUTO, Set.of(changedClasses), Set.of(), Set.of(), failures);
    }

    static ObservedLaunch launch(List<String> tests, LaunchTrait... traits) {
        Map<String, List<String>> roots = new LinkedHashMap<>();
        tests.forEach(name -> roots.put(name, found(name).roots()));
        TestExecution execution = new TestExecution(
                new SuiteId("m"),
                "m",
                TestExecution.State.PASSED,
                "",
                "",
                false,
                0,
                true,
                1,
                List.of(),
                List.of(),
                List.of(),
                List.of());
        TestJvm jvm = TestJvm.plain(Path.of("jdk"), List.of(), List.of(), Path.of("."), Map.of());
        return new ObservedLaunch(execution, jvm, Set.of(Framework.PLATFORM), Set.of(traits), roots, true);
    }

    static RunnableSuite suite(ObservedLaunch launch) {
        return RunnableSuite.replaying(
                launch,
                launch.toSuite(new Project(List.of(), List.of(), List.of(), null))
                        .orElseThrow(),
                name -> true);
    }

    static SuiteRoutes replayable(List<String> tests) {
        return new SuiteRoutes(List.of(suite(launch(tests))), Map.of(), "", Set.of(), ALL);
    }

    static RunPlan plan(RankedRecording recording, SuiteRoutes suites, RunRequest.Flag... flags) {
        return RunPlanner.plan(
                recording,
                suites,
                new ModuleNames(Set.of("m"), Set.of()),
                TODAY,
                RunRequest.of(OrderRequest.USUAL, flags));
    }

    static ObservedTest run(String name, String failure) {
        Outcome outcome = failure.isEmpty() ? Outcome.PASSED : Outcome.FAILED;
        return new ObservedTest(
                found(name),
                new TestResult(test(name), outcome, 1, failure, 0),
                ExecutionCounts.of(outcome),
                List.of(),
                List.of(),
                List.of(),
                WarmUp.NONE);
    }
}
