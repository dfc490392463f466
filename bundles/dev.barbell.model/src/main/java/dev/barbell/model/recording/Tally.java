package dev.barbell.model.recording;

/** Executions as Surefire counts them: each invocation is one, and so is a class or method that failed to set up. */
public record Tally(int tests, int failed, int skipped) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public static Tally of(Outcome outcome) {
        return new Tally(
                1, outcome == Outcome.FAILED ? 1 : 0, outcome == Outcome.SKIPPED || outcome == Outcome.ABORTED ? 1 : 0);
    }

    public Tally plus(Tally other) {
        return new Tally(tests + other.tests, failed + other.failed, skipped + other.skipped);
    }
}
