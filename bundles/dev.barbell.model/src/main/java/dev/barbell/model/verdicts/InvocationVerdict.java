package dev.barbell.model.verdicts;

import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestCoverage;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one invocation of a test.
 *
 * @param repeats the first invocation by name with the same call sequence, if that is another
 * @param original a test of its class with the same code apart from names, which does all that it does
 * @param beyond why it is not redundant to the keeper, in words. Empty if it is
 */
public record InvocationVerdict(
        Case subject,
        Grade grade,
        Case keeper,
        @Nullable Case repeats,
        @Nullable Case original,
        String beyond) {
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

        /** The same for tests with the same code. The arguments of invocations are not known. */
        Optional<String> shape() {
            return Optional.ofNullable(test.coverage().shape()).filter(shape -> !isOneOfMany());
        }
    }

    boolean hasTheKeepersCalls() {
        return subject.invocation()
                .trace()
                .sequence()
                .equals(keeper.invocation().trace().sequence());
    }

    /** Whether it has the same code as the keeper. */
    public boolean isCopy() {
        return original != null && original.testId().equals(keeper.testId());
    }

    /** The test to look at beside it: the one that it is a duplicate of, or else the keeper. */
    public Case counterpart() {
        return Objects.requireNonNullElse(original, keeper);
    }
}
