package dev.barbell.cli.redundancy;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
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

    private record Json(
            int testMethods,
            int redundant,
            double seconds,
            double redundantSeconds,
            double judgingSeconds,
            ResultTable<RedundancyVerdict> tests,
            ResultTable<InvocationVerdict> invocations,
            List<String> notes) {}

    @Option(names = "--invocations", description = "List the invocations of parameterized tests, in place of methods.")
    private boolean byInvocation;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Judging the tests", Progress.UNKNOWN);
        long start = System.nanoTime();
        Verdicts verdicts = analysis.redundancy();
        double judgingSeconds = (System.nanoTime() - start) / 1e9;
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
                        List.of(
                                summary.sentence(),
                                "Equal coverage is not equal value: unless the code is the same, inputs and assertions differ."),
                        () -> new Json(
                                analysis.recording().tests().size(),
                                summary.graded(Grade.REDUNDANT).size(),
                                summary.allSeconds(),
                                summary.redundantSeconds(),
                                judgingSeconds,
                                tests,
                                invocations,
                                notes),
                        notes);
    }
}
