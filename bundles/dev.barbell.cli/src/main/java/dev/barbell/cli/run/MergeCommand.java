package dev.barbell.cli.run;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.ShardMerge;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "merge",
        description =
                "Join the runs of all shards into the recording, or their trials into one campaign. It refuses if a shard or a test is missing.")
public final class MergeCommand extends FormattedCommand {
    @Option(
            names = "--from",
            paramLabel = "PATH",
            arity = "1..*",
            description = "Shards' files, or folders that hold them (default: .barbell/shards).")
    private List<Path> sources = new ArrayList<>();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        host.progress().stage("Merging", Progress.UNKNOWN);
        ShardMerge merge = session.merge(sources);
        Printout text = terminal -> {
            merge.failed().forEach(id -> terminal.line("Failed: " + id));
            terminal.line("Merged " + NumberFormats.count(merge.shards(), "shard") + "."
                    + (merge.tests() == 0
                            ? ""
                            : " They account for all of " + NumberFormats.count(merge.tests(), "test method") + ".")
                    + (merge.trials() == 0
                            ? ""
                            : " They hold " + NumberFormats.count(merge.trials(), "trial")
                                    + ", which 'barbell reliability' sums up."));
        };
        return format().of(
                        text,
                        () -> merge,
                        Format.oneRow(
                                List.of("shards", "tests", "failed", "trials"),
                                merge.shards(),
                                merge.tests(),
                                merge.failed().size(),
                                merge.trials()),
                        List.of());
    }
}
