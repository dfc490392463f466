package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingStatus;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show how far the last recording came, and where it resumes.")
final class StatusCommand extends ProjectCommand<RecordingStatus> {
    private record Json(boolean complete, @Nullable String resumesAt, List<RecordingStatus.Row> tests) {}

    @Mixin
    private final FormatOption output = new FormatOption();

    @Override
    RecordingStatus compute(ProjectSession session, BuildHost host) throws IOException {
        return session.status()
                .orElseThrow(() -> new InputException("There is no recording. Make one with 'barbell record'."));
    }

    @Override
    int print(RecordingStatus status, Terminal terminal) throws IOException {
        switch (output.format()) {
            case TEXT -> {
                Table table = new Table().left("State").left("Test");
                status.tests().forEach(row -> table.add(row.state(), terminal.name(row.id())));
                table.printTo(terminal);
                terminal.line("");
                terminal.line(status.sentence());
            }
            case JSON ->
                terminal.json(new Json(status.complete(), status.resumesAt().orElse(null), status.tests()));
            case CSV ->
                terminal.csv(
                        List.of("id", "state"),
                        status.tests().stream()
                                .map(row -> List.<Object>of(row.id(), row.state()))
                                .toList(),
                        List.of());
        }
        return Main.DONE;
    }
}
