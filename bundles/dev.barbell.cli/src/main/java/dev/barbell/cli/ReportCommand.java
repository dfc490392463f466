package dev.barbell.cli;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.HtmlReport;
import dev.barbell.core.report.ReliabilityTables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description =
                "Write one HTML page with the ranking, the network, untested paths, redundant tests, diversity, mutants and reliability.")
final class ReportCommand extends ProjectCommand<Path> {
    private record Json(String file) {}

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write it (default: .barbell/report.html).")
    private @Nullable Path file;

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Mixin
    private final FormatOption output = new FormatOption();

    @Override
    Path compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        Path page = OutputFile.prepare(
                file == null
                        ? session.root().resolve(ProjectSession.DATA_FOLDER).resolve("report.html")
                        : file);
        OrderRequest request = order.request(session);
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Writing the report", Progress.UNKNOWN);
        TestOrder ranked = analysis.order(request);
        String name = String.valueOf(session.root().getFileName());
        Files.write(
                page,
                new HtmlReport(
                                analysis,
                                ranked,
                                ReliabilityTables.ofTopPath(analysis.reliability())
                                        .orElse(null))
                        .page(name)
                        .getBytes(StandardCharsets.UTF_8));
        return page;
    }

    @Override
    int print(Path page, Terminal terminal) throws IOException {
        List<String> notes = order.notes(List.of());
        switch (output.format()) {
            case TEXT -> {
                terminal.line("Wrote " + page);
                terminal.notes(notes);
            }
            case JSON -> terminal.json(new Json(page.toString()));
            case CSV -> terminal.csv(List.of("file"), List.of(List.of(page.toString())), notes);
        }
        return Main.DONE;
    }
}
