package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "tests", description = "Show the tests that run a line or a method, and how often.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TestsCommand extends ProjectCommand<RecordingAnalysis> {
    private record Json(List<Row> tests, List<String> notes) {}

    private record Row(String id, long times, double seconds, String outcome) {}

    @ArgGroup(multiplicity = "1")
    private CodeOption code;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    RecordingAnalysis compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        return session.analysis(host);
    }

    @Override
    int print(RecordingAnalysis analysis, Terminal terminal) throws IOException {
        TestIds ids = analysis.recording().ids();
        List<Row> all = code.runners(analysis.recording()).stream()
                .map(runner -> new Row(
                        ids.of(runner.test().test()),
                        runner.times(),
                        runner.test().result().seconds(),
                        runner.test().result().outcome().label()))
                .toList();
        List<Row> rows = top.of(all);
        List<String> notes = analysis.notes();
        switch (output.format()) {
            case TEXT -> {
                if (!rows.isEmpty()) {
                    Table table = new Table()
                            .right("Times")
                            .right("Time")
                            .left("Outcome")
                            .left("Test");
                    rows.forEach(row -> table.add(
                            Long.toString(row.times()),
                            Figures.duration(row.seconds()),
                            row.outcome(),
                            terminal.name(row.id())));
                    table.printTo(terminal);
                    terminal.line("");
                }
                terminal.line(code + " is run by " + Figures.count(all.size(), "test method") + ".");
                terminal.notes(notes);
            }
            case JSON -> terminal.json(new Json(rows, notes));
            case CSV ->
                terminal.csv(
                        List.of("id", "times", "seconds", "outcome"),
                        rows.stream()
                                .map(row -> List.<Object>of(row.id(), row.times(), row.seconds(), row.outcome()))
                                .toList(),
                        notes);
        }
        return Main.DONE;
    }
}
