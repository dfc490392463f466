package dev.barbell.cli;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.ShardMerge;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "merge",
        description =
                "Join the runs of all shards into the recording, or their trials into one campaign. It refuses if a shard or a test is missing.")
final class MergeCommand extends ProjectCommand<ShardMerge> {
    @Option(
            names = "--from",
            paramLabel = "PATH",
            arity = "1..*",
            description = "Shards' files, or folders that hold them (default: .barbell/shards).")
    private List<Path> sources = new ArrayList<>();

    @Mixin
    private final FormatOption output = new FormatOption();

    @Override
    ShardMerge compute(ProjectSession session, BuildHost host) throws IOException {
        host.progress().stage("Merging", Progress.UNKNOWN);
        return session.merge(sources);
    }

    @Override
    int print(ShardMerge merge, Terminal terminal) throws IOException {
        switch (output.format()) {
            case TEXT -> {
                merge.failed().forEach(id -> terminal.line("Failed: " + id));
                terminal.line("Merged " + Figures.count(merge.shards(), "shard") + "."
                        + (merge.tests() == 0
                                ? ""
                                : " They account for all of " + Figures.count(merge.tests(), "test method") + ".")
                        + (merge.trials() == 0
                                ? ""
                                : " They hold " + Figures.count(merge.trials(), "trial")
                                        + ", which 'barbell reliability' sums up."));
            }
            case JSON -> terminal.json(merge);
            case CSV ->
                terminal.csv(
                        List.of("shards", "tests", "failed", "trials"),
                        List.of(List.of(
                                merge.shards(), merge.tests(), merge.failed().size(), merge.trials())),
                        List.of());
        }
        return Main.DONE;
    }
}
