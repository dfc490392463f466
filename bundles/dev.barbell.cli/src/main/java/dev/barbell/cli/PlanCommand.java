package dev.barbell.cli;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.ShardPlan;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.order.Orders;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Print how to divide the tests between shards, for 'run --shard --plan'. It builds nothing.")
final class PlanCommand extends ProjectCommand<ShardPlan> {
    @Option(names = "--shards", required = true, paramLabel = "N", description = "How many there are.")
    private int shards;

    @Option(names = "--affected", description = "Balance only the tests that 'run --affected' runs.")
    private boolean affected;

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Override
    ShardPlan compute(ProjectSession session, BuildHost host) throws IOException {
        if (shards < 1 || shards > ShardPlan.MOST_SHARDS) {
            throw new InputException(
                    "There cannot be " + shards + " shards. Give a number from 1 to " + ShardPlan.MOST_SHARDS + ".");
        }
        OrderRequest request = order.request(session);
        Optional<RecordingAnalysis> analysis = session.storedAnalysis(host.progress());
        if (analysis.isEmpty()) {
            return ShardPlan.balanced(List.of(), shards);
        }
        Orders orders =
                new Orders(analysis.get().lineup(), analysis.get().changes().scan(request.since()));
        return ShardPlan.balanced(
                orders.lineup().turns().stream()
                        .filter(turn -> !affected || order.revisionMissing() || turn.isAffectedBy(orders.impact()))
                        .map(turn ->
                                turn.tests().stream().map(Candidate::result).toList())
                        .toList(),
                shards);
    }

    @Override
    int print(ShardPlan plan, Terminal terminal) {
        terminal.json(plan.json());
        order.notes(List.of()).forEach(terminal::message);
        return Main.DONE;
    }
}
