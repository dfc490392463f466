package dev.barbell.model.recording;

/** Executions as Surefire counts them: each invocation is one, and so is a class or method that failed to set up. */
public record ExecutionCounts(int tests, int failed, int skipped) {
    public static final ExecutionCounts NONE = new ExecutionCounts(0, 0, 0);

    public static ExecutionCounts of(Outcome outcome) {
        return new ExecutionCounts(
                1, outcome == Outcome.FAILED ? 1 : 0, outcome == Outcome.SKIPPED || outcome == Outcome.ABORTED ? 1 : 0);
    }

    public ExecutionCounts plus(ExecutionCounts other) {
        return new ExecutionCounts(tests + other.tests, failed + other.failed, skipped + other.skipped);
    }
}
