package dev.barbell.agent;

import dev.barbell.protocol.Report;
import org.jspecify.annotations.Nullable;

/** Reads the two values from JUnit's {@code ComparisonFailure} and opentest4j's {@code AssertionFailedError}. */
final class ComparedValues {
    private static final int LONGEST = 1_000_000;

    private ComparedValues() {}

    /** It goes by reflection, as the agent's class loader has no test framework. */
    static void addTo(Report.Finished report, Throwable failure) {
        try {
            String expected = textOf(failure, "getExpected");
            String actual = textOf(failure, "getActual");
            if (expected != null && actual != null && expected.length() + actual.length() <= LONGEST) {
                report.compared = true;
                report.expected = expected;
                report.actual = actual;
            }
        } catch (ReflectiveOperationException | RuntimeException anotherKindOfFailure) {
            // Its message is all that there is.
        }
    }

    private static @Nullable String textOf(Throwable failure, String getter) throws ReflectiveOperationException {
        Object value = failure.getClass().getMethod(getter).invoke(failure);
        return value == null || value instanceof String
                ? (String) value
                : (String) value.getClass().getMethod("getStringRepresentation").invoke(value);
    }
}
