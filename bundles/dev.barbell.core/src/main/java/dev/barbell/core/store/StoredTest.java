package dev.barbell.core.store;

import static com.google.common.collect.Lists.transform;

import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link RecordedTest} as a recording holds it. Its shared traces and its dependencies go by their numbers in the
 * file. Format 4 has {@code enteredClasses} in place of {@code dependencies}.
 */
record StoredTest(
        StoredResult result,
        String codeVersion,
        @Nullable String snapshot,
        boolean whole,
        List<StoredInvocation> invocations,
        List<Integer> shared,
        List<String> usedClasses,
        @Nullable List<String> enteredClasses,
        @Nullable List<Integer> dependencies,
        @Nullable String shape,
        @Nullable StoredTest failedRun) {
    static final RecordCopier<TestResult, StoredResult> RESULTS =
            new RecordCopier<>(TestResult.class, StoredResult.class);
    private static final RecordCopier<Invocation, StoredInvocation> INVOCATIONS =
            new RecordCopier<>(Invocation.class, StoredInvocation.class);

    record StoredInvocation(String name, Outcome outcome, long nanos, Trace trace) {}

    record StoredTestMethod(
            @RecordCopier.InModel("suite") String module,
            String name,
            String declaringClass,
            String methodName,
            @Nullable String group,
            int position) {}

    record StoredHistory(int failed, int flaky) {}

    record StoredResult(
            StoredTestMethod test,
            Outcome outcome,
            long nanos,
            @RecordCopier.InModel("thrown") @Nullable String failure,
            long setUpNanos,
            StoredHistory history) {}

    static StoredTest of(
            TestResult result,
            TestCoverage coverage,
            List<Integer> shared,
            List<Integer> dependencies,
            @Nullable StoredTest failedRun) {
        return new StoredTest(
                RESULTS.toStored(result),
                coverage.codeVersion(),
                coverage.snapshot(),
                coverage.whole(),
                transform(coverage.invocations(), INVOCATIONS::toStored),
                shared,
                coverage.usedClasses(),
                null,
                dependencies,
                coverage.shape(),
                failedRun);
    }

    RecordedTest toModel(List<Trace> tracesOfFile, List<InputDependency> dependenciesOfFile) {
        List<InputDependency> own = enteredClasses == null
                ? transform(Objects.requireNonNullElse(dependencies, List.<Integer>of()), dependenciesOfFile::get)
                : List.of(InputDependency.on(
                        transform(enteredClasses, name -> TestInput.of(TestInput.Kind.ENTERED, name))));
        return new RecordedTest(
                RESULTS.toModel(result),
                new TestCoverage(
                        codeVersion,
                        snapshot,
                        whole,
                        transform(invocations, INVOCATIONS::toModel),
                        transform(shared, tracesOfFile::get),
                        usedClasses,
                        own,
                        shape),
                failedRun == null
                        ? null
                        : failedRun.toModel(tracesOfFile, dependenciesOfFile).coverage());
    }
}
