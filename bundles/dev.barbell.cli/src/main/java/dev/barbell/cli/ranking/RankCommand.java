package dev.barbell.cli.ranking;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.OrderOptions;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.EventColumns;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.events.EventWeights;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "rank",
        description = "Show the order in which to run the tests, and why. Records if there is no recording.")
public final class RankCommand extends FormattedCommand {
    private record Json(String strategy, boolean stale, ResultTable<RankedTest> tests, List<String> notes) {}

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        OrderRequest request = order.request(session);
        TestOrder ranked = session.tests(host).analysis(order.strategy()).order(request);
        ResultTable<RankedTest> table = new ResultTable<>(top.of(ranked.tests()), RankingColumns.TESTS);
        ResultTable<RankedTest> inJson =
                table.and(ranked.weights().map(RankCommand::weightFields).orElse(List.of()));
        List<String> notes = order.notes(ranked.notes());
        return format().of(
                        table,
                        List.of(ranked.summary()),
                        () -> new Json(ranked.strategy().toString(), ranked.stale(), inJson, notes),
                        notes);
    }

    private static List<Column<RankedTest>> weightFields(EventWeights weights) {
        return List.of(
                Column.field("weight", test -> weights.of(test.getKey()).weight()),
                Column.field("factors", test -> EventColumns.FactorShare.of(weights.of(test.getKey()))));
    }
}
