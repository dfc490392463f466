package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.core.jvm.JvmLoss;
import dev.barbell.model.failures.StackTrace;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ResourceSensitiveCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Picks the failures that probes can bring about, as they take stack, memory and time. */
final class ProbeFailures {
    private ProbeFailures() {}

    static Set<RunLog.Entry> possibleIn(RunPlan plan, RunLog log, List<Path> testClasses) throws IOException {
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
            ResourceSensitiveCode code = new ResourceSensitiveCode(testClasses);
            unexplained.stream()
                    .filter(entry -> code.isReachedFrom(methodsOf(entry.run().result())))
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

    private static List<ResourceSensitiveCode.MethodName> methodsOf(TestResult failure) {
        return Stream.concat(
                        Stream.of(new ResourceSensitiveCode.MethodName(
                                failure.test().declaringClass(), failure.test().methodName())),
                        new StackTrace(failure.stackTrace())
                                .frames().stream()
                                        .map(frame -> new ResourceSensitiveCode.MethodName(
                                                frame.className(), frame.method())))
                .toList();
    }
}
