package dev.barbell.core.run;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import dev.barbell.core.jvm.JvmLoss;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.project.Project;
import dev.barbell.model.failures.StackTrace;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ResourceSensitiveCode;
import dev.barbell.source.ResourceSensitiveCode.MethodName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Picks the failures that probes can bring about, as they take stack, memory and time. */
final class ProbeFailures {
    private ProbeFailures() {}

    /** {@code program} is the one that the tests ran on. */
    static Set<RunLog.Entry> possibleIn(RunPlan plan, RunLog log, Project project, Program program) throws IOException {
        List<RunLog.Entry> failures = Stream.concat(
                        log.entries().values().stream(), log.failuresOutsideTests().values().stream())
                .filter(entry -> entry.probed() && entry.run().failed())
                .toList();
        Set<RunLog.Entry> possible = Sets.newIdentityHashSet();
        List<RunLog.Entry> unexplained = new ArrayList<>();
        for (RunLog.Entry failure : failures) {
            if (JvmLoss.isAtALimit(failure.run().result().stackTrace())) {
                possible.add(failure);
            } else if (!isExplainedByChange(plan, failure.run().result())) {
                unexplained.add(failure);
            }
        }
        if (!unexplained.isEmpty()) {
            ResourceSensitiveCode code = new ResourceSensitiveCode(
                    project.testClasses(),
                    project.mainCode().stream()
                            .flatMap(main -> main.classes().stream())
                            .toList());
            unexplained.stream()
                    .filter(entry -> code.isReachedFrom(methodsOf(entry.run(), program)))
                    .forEach(possible::add);
        }
        return possible;
    }

    /** Until the next full run, in case the change has only made the code slower. */
    private static boolean isExplainedByChange(RunPlan plan, TestResult failure) {
        return plan.known(plan.keyOf(failure.test()))
                .filter(test -> test.passedWithProbes() && test.runsAChange())
                .filter(test ->
                        plan.request().isQuick() || !test.result().history().failedLast())
                .isPresent();
    }

    /** The test's method, those on its stack, and those of the main code that it has run. */
    private static List<MethodName> methodsOf(ObservedTest failure, Program program) {
        TestMethod test = failure.result().test();
        return Streams.concat(
                        Stream.of(new MethodName(test.declaringClass(), test.methodName())),
                        new StackTrace(failure.result().stackTrace())
                                .frames().stream().map(frame -> new MethodName(frame.className(), frame.method())),
                        Stream.concat(
                                        failure.invocations().stream().map(TestCoverage.Invocation::trace),
                                        failure.shared().stream())
                                .flatMapToInt(trace -> trace.moved().stream())
                                .map(counter -> program.placeOfCounter(counter).method())
                                .distinct()
                                .mapToObj(program.methods()::get)
                                .flatMap(MethodName::withInitializers))
                .toList();
    }
}
