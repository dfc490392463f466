package dev.barbell.cli.run;

import dev.barbell.cli.command.OrderOptions;
import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Shard;
import dev.barbell.core.run.ShardPlan;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.order.CandidateTest;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Print how to divide the tests between shards, for 'run --shard --plan'. It builds nothing.")
public final class PlanCommand extends ProjectCommand {
    @Option(names = "--shards", required = true, paramLabel = "N", description = "How many there are.")
    private int shards;

    @Option(names = "--affected", description = "Balance only the tests that 'run --affected' runs.")
    private boolean affected;

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (shards < 1 || shards > Shard.MOST) {
            throw new InputException(
                    "There cannot be " + shards + " shards. Give a number from 1 to " + Shard.MOST + ".");
        }
        OrderRequest request = order.request(session);
        Optional<RecordingAnalysis> analysis = session.storedAnalysis(host.progress());
        ShardPlan plan = ShardPlan.balanced(analysis.isEmpty() ? List.of() : dueIn(analysis.get(), request), shards);
        return terminal -> {
            terminal.json(plan.json());
            order.notes(List.of()).forEach(terminal::message);
        };
    }

    private List<List<TestResult>> dueIn(RecordingAnalysis analysis, OrderRequest request) throws IOException {
        ChangeImpact impact = analysis.changes().scan(request.since());
        return analysis.orderingInputs().groups().stream()
                .filter(group -> !affected || order.revisionMissing() || group.isAffectedBy(impact))
                .map(group -> group.tests().stream().map(CandidateTest::result).toList())
                .toList();
    }
}
