package dev.barbell.cli.redundancy;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestComparison;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "redundant", description = "Show the tests that add nothing to another, and the time that they cost.")
public final class RedundantCommand extends FormattedCommand {
    private static final List<Column<InvocationVerdict>> OF_INVOCATIONS = List.of(
            Column.name(
                            "Invocation",
                            "",
                            60,
                            (InvocationVerdict each) -> each.subject().name())
                    .field("id"),
            Column.text(
                            "Name",
                            "",
                            80,
                            (InvocationVerdict each) ->
                                    each.subject().invocation().name())
                    .field("name"),
            Column.text(
                            "Verdict",
                            "",
                            9,
                            (InvocationVerdict each) -> each.grade().label())
                    .field("verdict"),
            Column.name(
                            "Keep",
                            "",
                            60,
                            (InvocationVerdict each) -> each.keeper().name())
                    .field("keptBy"));

    private record ComparisonJson(
            ResultTable<RedundancyVerdict> tests, String source, String keptSource, List<String> notes) {}

    private record Json(
            int testMethods,
            int redundant,
            int safeToRemove,
            double seconds,
            double redundantSeconds,
            double safeSeconds,
            double judgingSeconds,
            ResultTable<RedundancyVerdict> tests,
            ResultTable<InvocationVerdict> invocations,
            List<String> notes) {}

    @Option(names = "--invocations", description = "List the invocations of parameterized tests, in place of methods.")
    private boolean byInvocation;

    @Option(
            names = "--test",
            paramLabel = "ID",
            description = "Show this test's source beside that of the test which its verdict names.")
    private @Nullable String compared;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Judging the tests", Progress.UNKNOWN);
        long start = System.nanoTime();
        Verdicts verdicts = analysis.redundancy();
        double judgingSeconds = (System.nanoTime() - start) / 1e9;
        if (compared != null) {
            return comparison(analysis, new NameLookup(analysis.recording()).test(compared));
        }
        VerdictSummary summary = new VerdictSummary(analysis);
        ResultTable<RedundancyVerdict> tests = new ResultTable<>(top.of(analysis.verdicts()), VerdictSummary.COLUMNS);
        ResultTable<InvocationVerdict> invocations = new ResultTable<>(
                top.of(Stream.concat(
                                verdicts.tests().stream().flatMap(test -> test.invocations().stream()),
                                verdicts.partly().stream())
                        .filter(verdict -> verdict.subject().isOneOfMany())
                        .toList()),
                OF_INVOCATIONS);
        List<String> notes = Stream.concat(analysis.notes().stream(), summary.notes().stream())
                .toList();
        return format().of(
                        byInvocation ? invocations : tests,
                        List.of(summary.sentence(), summary.saving()),
                        () -> new Json(
                                analysis.recording().tests().size(),
                                summary.graded(Grade.REDUNDANT).size(),
                                summary.safeToRemove().size(),
                                summary.allSeconds(),
                                VerdictSummary.secondsOf(summary.graded(Grade.REDUNDANT)),
                                VerdictSummary.secondsOf(summary.safeToRemove()),
                                judgingSeconds,
                                tests,
                                invocations,
                                notes),
                        notes);
    }

    private Printout comparison(RecordingAnalysis analysis, RecordedTest test) throws IOException {
        String id = analysis.recording().ids().of(test.test());
        InvocationVerdict verdict = analysis.redundancy()
                .on(id)
                .orElseThrow(() ->
                        new InputException(id + " has no verdict. Leave out --test to see the tests that have one."))
                .weakest();
        ResultTable<RedundancyVerdict> row = new ResultTable<>(
                analysis.verdicts().stream()
                        .filter(each -> each.getTest().getId().equals(id))
                        .toList(),
                VerdictSummary.COLUMNS);
        TestComparison sources = analysis.comparison();
        String source = sources.sourceOf(verdict.subject());
        String kept = sources.sourceOf(verdict.counterpart());
        List<String> notes = analysis.notes();
        return format().of(
                        terminal -> String.join(
                                        "\n\n",
                                        source,
                                        kept,
                                        terminal.name(id) + " "
                                                + row.rows().get(0).getReason() + ".")
                                .lines()
                                .forEach(terminal::line),
                        () -> new ComparisonJson(row, source, kept, notes),
                        row::writeCsv,
                        notes);
    }
}
