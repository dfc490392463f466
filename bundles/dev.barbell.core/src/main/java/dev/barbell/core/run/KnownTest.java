package dev.barbell.core.run;

import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A recorded test, and how today's files bear on it.
 *
 * @param outdated whether its trace may differ from the recorded one, if only in its lines
 * @param needsProbes whether its trace is outdated or was cut short
 * @param runsAChange whether it is known to reach changed code, which would explain a failure
 * @param passedWithProbes whether a whole trace of it is recorded
 * @param because why it is affected, in words
 * @param dependencies as in its coverage
 */
record KnownTest(
        TestResult result,
        boolean outdated,
        boolean needsProbes,
        boolean runsAChange,
        boolean passedWithProbes,
        List<String> because,
        List<InputDependency> dependencies) {
    /** What it left changed that outlasts it, files aside. */
    Set<TestInput> leftChanged() {
        return InputDependency.leftChangedBy(dependencies);
    }

    /** The top-level classes that it is recorded in: its own, or suites. */
    Set<String> roots() {
        return InputDependency.rootsOf(test(), dependencies);
    }

    /** For a class that runs it now, and in which it is not recorded. */
    KnownTest alsoIn(String root) {
        return new KnownTest(result, true, true, runsAChange, passedWithProbes, because, dependencies)
                .alsoBecause("it is new in " + root);
    }

    /** Whether it may end otherwise than it is known to pass. */
    boolean affected() {
        return !because.isEmpty();
    }

    KnownTest alsoBecause(String reason) {
        return new KnownTest(
                result,
                outdated,
                needsProbes,
                runsAChange,
                passedWithProbes,
                Stream.concat(because.stream(), Stream.of(reason)).toList(),
                dependencies);
    }

    TestMethod test() {
        return result.test();
    }

    TestKey key() {
        return result.test().key();
    }
}
