package dev.barbell.model.verdicts;

import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestCoverage;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one invocation of a test.
 *
 * @param repeats the first invocation by name with the same call sequence, if that is another
 */
public record InvocationVerdict(
        Case subject, Grade grade, Case keeper, @Nullable Case repeats) {
    /** An invocation, by its index in its test. */
    public record Case(RecordedTest test, String testId, int index) {
        public TestCoverage.Invocation invocation() {
            return test.coverage().invocations().get(index);
        }

        public boolean isOneOfMany() {
            return test.coverage().invocations().size() > 1;
        }

        public String name() {
            return isOneOfMany() ? testId + "[" + (index + 1) + "]" : testId;
        }
    }

    boolean hasTheKeepersCalls() {
        return subject.invocation()
                .trace()
                .sequence()
                .equals(keeper.invocation().trace().sequence());
    }

    /** Whether the two are the same code in one class, apart from names. */
    public boolean isCopy() {
        String shape = subject.test().coverage().shape();
        return grade == Grade.REDUNDANT
                && shape != null
                && shape.equals(keeper.test().coverage().shape())
                && !subject.isOneOfMany()
                && !keeper.isOneOfMany();
    }
}
