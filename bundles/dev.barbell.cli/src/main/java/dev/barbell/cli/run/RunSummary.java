package dev.barbell.cli.run;

import dev.barbell.core.analysis.ProbeGap;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The closing lines of the commands that run tests. */
final class RunSummary {
    private RunSummary() {}

    static List<String> lines(String verb, RunReport report) {
        List<String> lines = new ArrayList<>();
        report.failures()
                .forEach(ran ->
                        lines.add("Failed: " + ran.id() + ": " + ran.result().failure()));
        lines.add(verdict(verb, report));
        return lines;
    }

    static String verdict(String verb, RunReport report) {
        ExecutionCounts executions = report.executions();
        return String.format(
                Locale.ROOT,
                "%s %s (%s) in %s: %,d failed, %,d skipped.",
                verb,
                NumberFormats.count(executions.tests(), "test"),
                NumberFormats.count(report.tests().size(), "test method"),
                NumberFormats.duration(seconds(report)),
                executions.failed(),
                executions.skipped());
    }

    static double seconds(RunReport report) {
        return report.testTime().toMillis() / 1000.0;
    }

    static List<String> notes(RunReport report) {
        List<String> notes = new ArrayList<>(report.leftOut().sentences());
        notes.addAll(report.notes());
        notes.addAll(ProbeGap.sentences(report.gaps()));
        return notes;
    }
}
