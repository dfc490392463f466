package dev.barbell.cli.run;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.TestOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.ExecutionCounts;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "record", description = "Run the tests with probes, and store what each of them ran.")
public final class RecordCommand extends FormattedCommand {
    private record Json(
            int tests,
            int failed,
            int skipped,
            int testMethods,
            double seconds,
            double parseSeconds,
            double pathSeconds,
            List<Failure> failures,
            List<Unknown> uninstrumented,
            List<Unknown> unresolved,
            List<String> notes) {}

    private record Failure(String id, @Nullable String failure) {}

    private record Unknown(String file, @Nullable String method, String reason) {}

    @Option(names = "--resume", description = "Go on with a recording that was stopped.")
    private boolean resume;

    @Option(
            names = "--states",
            description =
                    "Also take a fingerprint of the object after each call that a test makes, for the mfwa strategy.")
    private boolean states;

    @ArgGroup(exclusive = false, heading = "%nTo record a program as a test case:%n")
    private @Nullable ProgramOptions program;

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RunReport report = record(session.tests(host));
        ExecutionCounts executions = report.executions();
        Json json = new Json(
                executions.tests(),
                executions.failed(),
                executions.skipped(),
                report.tests().size(),
                RunSummary.seconds(report),
                report.parseTime().all().toMillis() / 1000.0,
                report.parseTime().paths().toMillis() / 1000.0,
                report.failures().stream()
                        .map(ran -> new Failure(ran.id(), ran.result().failure()))
                        .toList(),
                unknown(report, false),
                unknown(report, true),
                report.notes());
        return format().of(
                        terminal -> RunSummary.lines("Recorded", report).forEach(terminal::line),
                        () -> json,
                        Format.oneRow(
                                List.of("tests", "failed", "skipped", "uninstrumented"),
                                executions.tests(),
                                executions.failed(),
                                executions.skipped(),
                                json.uninstrumented().size()),
                        RunSummary.notes(report));
    }

    private RunReport record(TestOperations tests) throws IOException, InterruptedException {
        if (states && (resume || program != null)) {
            throw new InputException(
                    "--states is for a new recording. --resume and --main have states if the recording has them.");
        } else if (states) {
            return tests.record(true);
        } else if (program == null) {
            return resume ? tests.resume() : tests.recordFor(null);
        } else if (resume) {
            throw new InputException("A program cannot be resumed. Leave out --resume or --main.");
        }
        return tests.record(program.toCase());
    }

    private static List<Unknown> unknown(RunReport report, boolean probed) {
        return report.gaps().stream()
                .filter(gap -> gap.probed() == probed)
                .map(gap -> new Unknown(gap.file(), gap.method(), gap.reason()))
                .toList();
    }
}
