package dev.barbell.cli;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.Barbell;
import dev.barbell.core.Findings;
import dev.barbell.core.Order;
import dev.barbell.core.OrderRequest;
import dev.barbell.core.export.HtmlReport;
import dev.barbell.core.export.ReliabilityTables;
import dev.barbell.core.host.Progress;
import dev.barbell.core.reliability.Reliability;
import dev.barbell.core.store.Store;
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
    Path compute(Barbell barbell) throws IOException, InterruptedException {
        Path page = OutputFile.prepare(
                file == null ? barbell.root().resolve(Store.FOLDER).resolve("report.html") : file);
        OrderRequest request = order.request(barbell.root());
        Findings findings = barbell.findings();
        barbell.host().progress().stage("Writing the report", Progress.UNKNOWN);
        Order ranked = findings.ranker().order(request);
        String name = String.valueOf(barbell.root().getFileName());
        Files.write(
                page,
                new HtmlReport(
                                findings,
                                ranked,
                                ReliabilityTables.ofTopPath(Reliability.read(barbell.root(), findings))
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
