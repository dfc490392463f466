package dev.barbell.cli;

import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Prints the methods that a test entered, in order. */
record SequenceListing(RecordingAnalysis analysis, Terminal terminal, TopOption top) {
    private record Json(String id, List<Row> invocations, List<String> notes) {}

    private record Row(String name, boolean whole, List<String> calls) {}

    void print(RecordedTest test, Format format) throws IOException {
        String id = analysis.recording().ids().of(test.test());
        List<Row> rows = top.of(test.footprint().invocations()).stream()
                .map(invocation -> new Row(
                        invocation.name(), invocation.trace().sequence().isWhole(), analysis.callsOf(test, invocation)))
                .toList();
        List<String> notes = new ArrayList<>(analysis.notes());
        if (!rows.stream().allMatch(Row::whole)) {
            notes.add("A sequence is kept up to " + Figures.count(CallSequence.LIMIT, "call")
                    + ", and this test made more.");
        }
        switch (format) {
            case TEXT -> {
                for (Row row : rows) {
                    terminal.line(
                            terminal.name(id) + (test.footprint().invocations().size() > 1 ? " " + row.name() : "")
                                    + ": " + (row.whole() ? "" : "the first ")
                                    + Figures.count(row.calls().size(), "call"));
                    row.calls().forEach(call -> terminal.line("  " + call));
                }
                terminal.notes(rows.isEmpty() ? List.of(id + " did not run.") : notes);
            }
            case JSON -> terminal.json(new Json(id, rows, notes));
            case CSV ->
                terminal.csv(
                        List.of("invocation", "call"),
                        rows.stream()
                                .flatMap(row -> row.calls().stream().map(call -> List.<Object>of(row.name(), call)))
                                .toList(),
                        notes);
        }
    }
}
