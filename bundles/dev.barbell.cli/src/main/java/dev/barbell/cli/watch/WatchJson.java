package dev.barbell.cli.watch;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.Map;

/** Prints one object on each line, at once. */
record WatchJson(Terminal terminal) implements WatchOutput {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    @Override
    public void started() {
        print("started", Map.of());
    }

    @Override
    public void ended(TestMethod test, Outcome outcome, String stackTrace, ProgressBar progress) {
        print(
                "test",
                ImmutableMap.of(
                        "id",
                        test.name(),
                        "suite",
                        test.suite().name(),
                        "outcome",
                        outcome.label(),
                        "stackTrace",
                        stackTrace));
    }

    @Override
    public void finished(RunReport report) {
        print(
                "finished",
                ImmutableMap.of(
                        "tests",
                        report.tests().size(),
                        "failed",
                        Lists.transform(report.failures(), RunReport.Ran::id),
                        "notes",
                        report.notes()));
    }

    @Override
    public void problem(String message) {
        print("problem", Map.of("message", message));
    }

    @Override
    public void idle(boolean green) {
        print("idle", Map.of("passing", green));
    }

    private void print(String event, Map<String, ?> fields) {
        terminal.out()
                .println(GSON.toJson(
                        ImmutableMap.builder()
                                .put("event", event)
                                .putAll(fields)
                                .buildOrThrow(),
                        Map.class));
        terminal.out().flush();
    }
}
