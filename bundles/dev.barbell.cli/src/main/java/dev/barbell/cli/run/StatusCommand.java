package dev.barbell.cli.run;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingStatus;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "status",
        description = "Show how far the last recording came, where it resumes, and which tests are flaky.")
public final class StatusCommand extends FormattedCommand {
    private record Json(
            boolean complete, @Nullable String resumesAt, ResultTable<RecordingStatus.Row> tests, List<String> flaky) {}

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingStatus status = session.status()
                .orElseThrow(() -> new InputException("There is no recording. Make one with 'barbell record'."));
        ResultTable<RecordingStatus.Row> table = new ResultTable<>(
                status.tests(),
                List.of(
                        Column.name("Test", "", 70, RecordingStatus.Row::id).field("id"),
                        Column.text("State", "", 8, RecordingStatus.Row::state).field("state")));
        return format().of(
                        table,
                        Stream.concat(status.flaky().stream().map(id -> "Flaky: " + id), Stream.of(status.sentence()))
                                .toList(),
                        () -> new Json(status.complete(), status.resumesAt().orElse(null), table, status.flaky()),
                        List.of());
    }
}
