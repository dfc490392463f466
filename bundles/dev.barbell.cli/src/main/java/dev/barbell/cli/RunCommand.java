package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.JUnitXml;
import dev.barbell.core.run.Omission;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.model.recording.Runners;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run the tests in the ranked order. New tests go first.")
final class RunCommand extends ProjectCommand<RunReport> {
    private record Json(
            String strategy,
            double seconds,
            List<Row> tests,
            List<Omitted> leftOut,
            double riskLeft,
            List<String> notes) {}

    private record Omitted(String why, int tests, double seconds) {}

    private record Row(
            String id,
            String outcome,
            double seconds,
            @Nullable String failure,
            List<String> because) {
        Row(RunReport.Ran ran) {
            this(
                    ran.id(),
                    ran.result().outcome().label(),
                    ran.result().seconds(),
                    ran.result().failure(),
                    ran.because());
        }
    }

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Mixin
    private final RunOptions options = new RunOptions();

    @Option(
            names = "--junit-xml",
            paramLabel = "FILE",
            description = "Write the JUnit XML here, besides .barbell/junit.xml.")
    private @Nullable Path junitXml;

    @Option(names = "--skip-redundant", description = "Leave out the tests that add no coverage.")
    private boolean skipRedundant;

    @ArgGroup
    private @Nullable CodeOption code;

    @Override
    RunReport compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        Path xml = junitXml == null ? null : OutputFile.prepare(junitXml);
        RunReport report = run(session, host, options.request(order.request(session), order.revisionMissing()));
        if (xml != null) {
            JUnitXml.write(report, xml);
        }
        return report;
    }

    private RunReport run(ProjectSession session, BuildHost host, RunRequest request)
            throws IOException, InterruptedException {
        if (code == null) {
            return skipRedundant
                    ? session.tests(host).runWithoutRedundant(request)
                    : session.tests(host).run(request);
        } else if (skipRedundant) {
            throw new InputException("--skip-redundant is for a whole suite. Leave out it, or --line and --method.");
        }
        Set<String> keys =
                Runners.testKeysOf(code.runners(session.analysis(host).recording()));
        if (keys.isEmpty()) {
            throw new InputException("No recorded test runs " + code + ". Add one, or record again.");
        }
        return session.tests(host).run(request.only(keys::contains, Omission.NOT_ASKED));
    }

    @Override
    int print(RunReport report, Terminal terminal) throws IOException {
        List<Row> rows = report.tests().stream().map(Row::new).toList();
        List<String> notes = order.notes(RunSummary.notes(report));
        switch (output.format()) {
            case TEXT -> {
                if (!rows.isEmpty()) {
                    table(rows, terminal).printTo(terminal);
                    terminal.line("");
                }
                RunSummary.print("Ran", report, terminal);
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        order.strategy().toString(),
                        RunSummary.seconds(report),
                        rows,
                        report.leftOut().parts().stream()
                                .map(part -> new Omitted(part.why().label(), part.tests(), part.seconds()))
                                .toList(),
                        report.leftOut().risk(),
                        notes));
            case CSV ->
                terminal.csv(
                        List.of("id", "outcome", "seconds", "failure"),
                        rows.stream()
                                .map(row -> List.<Object>of(
                                        row.id(), row.outcome(), row.seconds(), Objects.toString(row.failure(), "")))
                                .toList(),
                        notes);
        }
        return report.failures().isEmpty() ? Main.DONE : Main.TEST_FAILED;
    }

    /** The JSON has them all, with their files. */
    private static String inShort(List<String> because) {
        return because.isEmpty()
                ? ""
                : because.get(0).replaceFirst(" in .*\\.java$", "")
                        + (because.size() > 1 ? " and " + (because.size() - 1) + " more" : "");
    }

    private static Table table(List<Row> rows, Terminal terminal) {
        Table table = new Table().right("#").left("Outcome").right("Time").left("Test");
        boolean explains = rows.stream().anyMatch(row -> !row.because().isEmpty());
        if (explains) {
            table.left("Because of");
        }
        int place = 0;
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(
                    Integer.toString(++place),
                    row.outcome(),
                    Figures.duration(row.seconds()),
                    terminal.name(row.id())));
            if (explains) {
                cells.add(inShort(row.because()));
            }
            table.add(cells.toArray(String[]::new));
        }
        return table;
    }
}
