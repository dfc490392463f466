package dev.barbell.cli.run;

import dev.barbell.cli.command.CodeOption;
import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.OrderOptions;
import dev.barbell.cli.command.OutputFile;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.TestOperations;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.JUnitXml;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.run.OmissionReason;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run the tests in the ranked order. New tests go first.")
public final class RunCommand extends FormattedCommand {
    private record Json(
            String strategy,
            double seconds,
            ResultTable<RunReport.Ran> tests,
            List<Omitted> leftOut,
            double riskLeft,
            List<String> notes) {}

    private record Omitted(String why, int tests, double seconds) {}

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

    @Option(names = "--test", paramLabel = "ID", description = "Run only this recorded test. May be repeated.")
    private List<String> named = new ArrayList<>();

    @ArgGroup
    private @Nullable CodeOption code;

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        Path xml = junitXml == null ? null : OutputFile.prepare(junitXml);
        RunReport report = run(session, host, options.request(order.request(session), order.revisionMissing()));
        if (xml != null) {
            JUnitXml.write(report, xml);
        }
        exitWith(report.failures().isEmpty() ? ExitCodes.DONE : ExitCodes.TEST_FAILED);
        ResultTable<RunReport.Ran> table = table(report.tests());
        List<String> notes = order.notes(RunSummary.notes(report));
        List<Omitted> leftOut = report.leftOut().parts().stream()
                .map(part -> new Omitted(part.why().label(), part.tests(), part.seconds()))
                .toList();
        Printout text = terminal -> {
            if (isVerbose()) {
                terminal.table(table);
            }
            new RunListing(report, id -> commandLine("run", "--test", id)).print(notes, terminal);
        };
        return format() == Format.TEXT
                ? text
                : format().of(
                                text,
                                () -> new Json(
                                        order.strategy().toString(),
                                        RunSummary.seconds(report),
                                        table,
                                        leftOut,
                                        report.leftOut().risk(),
                                        notes),
                                table::writeCsv,
                                notes);
    }

    private RunReport run(ProjectSession session, BuildHost host, RunRequest request)
            throws IOException, InterruptedException {
        TestOperations tests = session.tests(host);
        if (code == null && named.isEmpty()) {
            return skipRedundant ? tests.runWithoutRedundant(request) : tests.run(request);
        } else if (skipRedundant) {
            throw new InputException(
                    "--skip-redundant is for a whole suite. Leave out it, or --test, --line and --method.");
        }
        RecordingAnalysis analysis = session.analysis(host);
        Set<TestKey> keys =
                new HashSet<>(code == null ? Set.of() : CoveringTests.testKeysOf(code.coveringTests(analysis)));
        Set<TestKey> namedKeys = named.stream()
                .map(id -> new NameLookup(analysis.recording()).test(id).test().key())
                .collect(Collectors.toSet());
        keys.addAll(namedKeys);
        if (keys.isEmpty()) {
            throw new InputException("No recorded test runs " + code + ". Add one, or record again.");
        }
        RunReport report = tests.run(request.only(keys::contains, OmissionReason.NOT_ASKED));
        // By their number, as a generated test may have another name each time.
        if (report.failures().isEmpty()
                && request.runsAllThatAreAsked()
                && report.tests().size() < Math.max(1, namedKeys.size())) {
            throw new InputException(
                    "A test that you asked for did not run, as it has been renamed or removed, or the build leaves it out. "
                            + "Run 'barbell run --affected', which finds renamed tests.");
        }
        return report;
    }

    private static ResultTable<RunReport.Ran> table(List<RunReport.Ran> tests) {
        IdentityHashMap<RunReport.Ran, Integer> places = new IdentityHashMap<>();
        tests.forEach(ran -> places.put(ran, places.size() + 1));
        ResultTable<RunReport.Ran> table = new ResultTable<>(
                tests,
                List.of(
                        Column.count("#", "", ran -> places.getOrDefault(ran, 0)),
                        Column.name("Test", "", 70, RunReport.Ran::id).field("id"),
                        Column.text(
                                        "Outcome",
                                        "",
                                        7,
                                        (RunReport.Ran ran) ->
                                                ran.result().outcome().label())
                                .field("outcome"),
                        RankingColumns.duration(ran -> ran.result().seconds()),
                        Column.field("failure", ran -> ran.result().failure()),
                        Column.field("because", RunReport.Ran::because).notIn(Column.Output.CSV)));
        return tests.stream().allMatch(ran -> ran.because().isEmpty())
                ? table
                : table.and(List.of(Column.text("Because of", "", 90, ran -> inShort(ran.because()))));
    }

    private static String inShort(List<String> because) {
        return because.isEmpty()
                ? ""
                : RunListing.inShort(because.get(0))
                        + (because.size() > 1 ? " and " + (because.size() - 1) + " more" : "");
    }
}
