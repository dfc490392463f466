package dev.barbell.cli.paths;

import dev.barbell.cli.command.CodeOption;
import dev.barbell.cli.command.FormatOption;
import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.recording.Runners;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "tests", description = "Show the tests that run a line or a method, and how often.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TestsCommand extends ProjectCommand {
    private record Json(ResultTable<Runners.Runner> tests, List<String> notes) {}

    @ArgGroup(multiplicity = "1")
    private CodeOption code;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        List<Runners.Runner> all = code.runners(analysis.recording());
        ResultTable<Runners.Runner> table = new ResultTable<>(
                top.of(all), RankingColumns.ofCoveringTests(analysis.recording().ids()));
        List<String> notes = analysis.notes();
        return output.format()
                .of(
                        table,
                        List.of(code + " is run by " + Figures.count(all.size(), "test method") + "."),
                        () -> new Json(table, notes),
                        notes);
    }
}
