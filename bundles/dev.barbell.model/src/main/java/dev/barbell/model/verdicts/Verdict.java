package dev.barbell.model.verdicts;

import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.RecordedTest;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one invocation of a test.
 *
 * @param repeats the first invocation by name with the same call sequence, if that is another
 */
public record Verdict(
        Case subject, Grade grade, Case keeper, @Nullable Case repeats) {
    /** An invocation, by its index in its test. */
    public record Case(RecordedTest test, String testId, int index) {
        public Footprint.Invocation invocation() {
            return test.footprint().invocations().get(index);
        }

        public boolean isOneOfMany() {
            return test.footprint().invocations().size() > 1;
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
        String shape = subject.test().footprint().shape();
        return grade == Grade.REDUNDANT
                && shape != null
                && shape.equals(keeper.test().footprint().shape())
                && !subject.isOneOfMany()
                && !keeper.isOneOfMany();
    }
}
