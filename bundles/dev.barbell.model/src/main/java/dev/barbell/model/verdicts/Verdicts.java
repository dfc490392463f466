package dev.barbell.model.verdicts;

import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The verdicts of a recording, by name.
 *
 * @param tests the methods all of whose invocations have a verdict
 * @param partly the verdicts on invocations of other methods
 * @param unjudged how many test methods could get no verdict and keep no other, by cause
 */
public record Verdicts(List<TestVerdict> tests, List<InvocationVerdict> partly, Map<Cause, Integer> unjudged) {
    public enum Cause {
        NOT_PASSED("failed, were skipped or are flaky"),
        NO_CODE("ran no project code"),
        UNPROBED("ran code without probes"),
        THREADS("ran project code on several threads"),
        OLD("were recorded on other code");

        private final String words;

        Cause(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** A test that kills a mutant which its kept tests miss is not redundant. */
    public Verdicts checkedBy(KillMatrix matrix, Recording recording) {
        List<TestVerdict> checked =
                tests.stream().map(verdict -> verdict.checkedBy(matrix)).toList();
        Set<TestKey> safe = checked.stream()
                .filter(TestVerdict::isSafeToRemove)
                .map(verdict -> verdict.test().test().key())
                .collect(Collectors.toSet());
        // To remove a method that several classes inherit is to remove it from all.
        Function<TestMethod, String> declaration = test -> test.declaringClass() + "#" + test.methodName();
        Set<String> needed = recording.tests().stream()
                .map(RecordedTest::test)
                .filter(test -> !safe.contains(test.key()))
                .map(declaration)
                .collect(Collectors.toSet());
        return new Verdicts(
                checked.stream()
                        .map(verdict -> new TestVerdict(
                                verdict.invocations(),
                                verdict.mutation(),
                                safe.contains(verdict.test().test().key())
                                        && needed.contains(
                                                declaration.apply(verdict.test().test()))))
                        .toList(),
                partly,
                unjudged);
    }

    /** Without those on the tests with these ids. */
    public Verdicts without(Set<String> ids) {
        return new Verdicts(
                tests.stream().filter(verdict -> !ids.contains(verdict.id())).toList(),
                partly.stream()
                        .filter(verdict -> !ids.contains(verdict.subject().testId()))
                        .toList(),
                unjudged);
    }

    public Optional<TestVerdict> on(String testId) {
        return tests.stream().filter(verdict -> verdict.id().equals(testId)).findFirst();
    }

    public static Verdicts of(Recording recording) {
        VerdictInputs verdictInputs = new VerdictInputs(recording);
        // A program that was run by hand does not run again, so it can stand in for no test.
        List<InvocationVerdict> all = new ArrayList<>(verdictInputs.judge(test -> !test.isProgram()));
        all.addAll(verdictInputs.judge(TestMethod::isProgram));
        List<TestVerdict> tests = new ArrayList<>();
        List<InvocationVerdict> partly = new ArrayList<>();
        for (List<InvocationVerdict> ofTest : all.stream()
                .collect(
                        Collectors.groupingBy(verdict -> verdict.subject().testId(), TreeMap::new, Collectors.toList()))
                .values()) {
            if (ofTest.size()
                    == ofTest.get(0).subject().test().coverage().invocations().size()) {
                tests.add(new TestVerdict(ofTest, KillMatrix.Check.UNCHECKED, false));
            } else {
                partly.addAll(ofTest);
            }
        }
        return new Verdicts(tests, partly, verdictInputs.unjudged());
    }
}
