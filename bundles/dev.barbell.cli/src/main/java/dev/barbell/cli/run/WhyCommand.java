package dev.barbell.cli.run;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.FailureOperations;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.analysis.SourceLine;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.FailureColumns;
import dev.barbell.core.report.ResultTable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "why",
        description =
                "Find out why tests have failed: an edit, an earlier test, or chance. It reruns them on copies of the code.")
public final class WhyCommand extends FormattedCommand {
    private record Json(List<Failure> failures, List<String> notes) {}

    private record Failure(
            String id,
            String cause,
            boolean proved,
            String explanation,
            List<Line> edits,
            @Nullable String polluter,
            List<Line> statements,
            List<SourceLine> thrownAt,
            String stackTrace) {}

    private record Line(String file, int line, String member, double score) {}

    @Option(names = "--test", paramLabel = "ID", description = "Only this test. The start of its id may be left out.")
    private @Nullable String test;

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        FailureOperations.Report report = session.failures(host).why(test);
        List<Diagnosis> failures = report.failures();
        ResultTable<Diagnosis> csv = new ResultTable<>(failures, FailureColumns.ALL);
        return format().of(
                        terminal -> print(failures, terminal),
                        () -> new Json(failures.stream().map(WhyCommand::toJson).toList(), report.notes()),
                        csv::writeCsv,
                        report.notes());
    }

    private void print(List<Diagnosis> failures, Terminal terminal) {
        FailureListing listing = new FailureListing(terminal);
        for (Diagnosis failure : failures) {
            listing.print(failure.id(), failure.result(), failure.clues());
            listing.detail(failure.explanation());
            listing.suspects(failure.proved() ? "Edit" : "Suspect edit", failure.edits());
            listing.suspects("Suspect code", failure.statements());
        }
        if (failures.isEmpty()) {
            terminal.line(test == null ? "No test failed in its last run." : test + " did not fail in its last run.");
        }
    }

    private static Failure toJson(Diagnosis failure) {
        return new Failure(
                failure.id(),
                failure.cause().label(),
                failure.proved(),
                failure.explanation(),
                lines(failure.edits()),
                failure.polluter(),
                lines(failure.statements()),
                failure.clues().thrownAt(),
                failure.result().stackTrace());
    }

    private static List<Line> lines(List<FailureClues.SuspectLine> suspects) {
        return suspects.stream()
                .map(each -> new Line(each.at().file(), each.at().line(), each.member(), each.score()))
                .toList();
    }
}
