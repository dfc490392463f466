package dev.barbell.cli.paths;

import dev.barbell.cli.command.CodeOption;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "tests", description = "Show the tests that run a line or a method, and how often.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TestsCommand extends FormattedCommand {
    private record Json(ResultTable<CoveringTests.CoveringTest> tests, List<String> notes) {}

    @ArgGroup(multiplicity = "1")
    private CodeOption code;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        List<CoveringTests.CoveringTest> all = code.coveringTests(analysis);
        ResultTable<CoveringTests.CoveringTest> table = new ResultTable<>(
                top.of(all), RankingColumns.ofCoveringTests(analysis.recording().ids()));
        List<String> notes = analysis.notes();
        return format().of(
                        table,
                        List.of(code + " is run by " + NumberFormats.count(all.size(), "test method") + "."),
                        () -> new Json(table, notes),
                        notes);
    }
}
