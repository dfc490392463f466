package dev.barbell.cli.run;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.analysis.FailureClues;
import dev.barbell.model.failures.StackTrace;
import dev.barbell.model.recording.TestResult;
import java.util.List;

/** Prints a failure with its whole message, where it was thrown, and its suspects. */
record FailureListing(Terminal terminal) {
    private static final String INDENT = "    ";
    private static final int SUSPECTS_SHOWN = 3;

    void print(String id, TestResult result, FailureClues clues) {
        terminal.line("Failed: " + id + ": " + result.failure());
        List<String> message = new StackTrace(result.stackTrace()).message();
        boolean firstIsWhole = message.isEmpty() || message.get(0).equals(result.failure());
        message.stream().skip(firstIsWhole ? 1 : 0).forEach(this::detail);
        clues.thrownAt().forEach(line -> detail("at " + line));
    }

    void suspects(String label, List<FailureClues.SuspectLine> suspects) {
        suspects.stream().limit(SUSPECTS_SHOWN).forEach(suspect -> detail(label + ": " + suspect.words()));
    }

    void detail(String text) {
        terminal.line(INDENT + text);
    }
}
