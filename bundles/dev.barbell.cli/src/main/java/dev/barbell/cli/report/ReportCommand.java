package dev.barbell.cli.report;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.OrderOptions;
import dev.barbell.cli.command.OutputFile;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.CoverageSummary;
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
                "Write one HTML page with what is most worth doing, the ranking, the network, coverage, untested paths, redundant tests, diversity, mutants and reliability.")
public final class ReportCommand extends FormattedCommand {
    private record Json(String file) {}

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write it (default: .barbell/report.html).")
    private @Nullable Path file;

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        Path page = OutputFile.prepare(
                file == null
                        ? session.root().resolve(ProjectSession.DATA_FOLDER).resolve("report.html")
                        : file);
        OrderRequest request = order.request(session);
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Writing the report", Progress.UNKNOWN);
        HtmlReport report = new HtmlReport(
                analysis,
                analysis.order(request),
                CoverageSummary.ofAll(analysis.lineCoverage()),
                ReliabilityTables.ofTopPath(analysis.reliability()).orElse(null));
        Files.write(
                page, report.page(String.valueOf(session.root().getFileName())).getBytes(StandardCharsets.UTF_8));
        return format().of(
                        terminal -> terminal.line("Wrote " + page),
                        () -> new Json(page.toString()),
                        Format.oneRow(List.of("file"), page.toString()),
                        order.notes(List.of()));
    }
}
