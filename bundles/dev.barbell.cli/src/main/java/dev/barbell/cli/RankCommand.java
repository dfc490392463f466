package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.RankingTable;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "rank",
        description = "Show the order in which to run the tests, and why. Records if there is no recording.")
final class RankCommand extends ProjectCommand<TestOrder> {
    private record Json(String strategy, boolean stale, List<Row> tests, List<String> notes) {}

    private record Row(
            int place,
            String id,
            double risk,
            double added,
            double seconds,
            String outcome,
            boolean affected,
            String reason,
            List<String> because,
            @Nullable Double weight,
            @Nullable List<EventsCommand.Share> factors) {
        Row(RankedTest test, List<String> because, Optional<TestWeight> weight) {
            this(
                    test.getPlace(),
                    test.getId(),
                    test.getRisk(),
                    test.getAdded(),
                    test.getSeconds(),
                    test.getOutcome(),
                    test.isAffected(),
                    test.getReason(),
                    because,
                    weight.map(TestWeight::weight).orElse(null),
                    weight.map(EventsCommand.Share::allOf).orElse(null));
        }
    }

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final OrderOptions order = new OrderOptions();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    TestOrder compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        OrderRequest request = order.request(session);
        return session.tests(host).analysis(order.strategy()).order(request);
    }

    @Override
    int print(TestOrder ranked, Terminal terminal) throws IOException {
        List<RankedTest> tests = top.of(ranked.tests());
        List<String> notes = order.notes(ranked.notes());
        switch (output.format()) {
            case TEXT -> {
                table(tests, terminal).printTo(terminal);
                terminal.line("");
                terminal.line(RankingTable.summary(ranked));
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        ranked.strategy().toString(),
                        ranked.stale(),
                        tests.stream()
                                .map(test -> new Row(
                                        test,
                                        ranked.because().getOrDefault(test.getKey(), List.of()),
                                        ranked.weights().map(all -> all.of(test.getKey()))))
                                .toList(),
                        notes));
            case CSV -> terminal.csv(RankingTable.HEADER, RankingTable.rows(tests), notes);
        }
        return Main.DONE;
    }

    private static Table table(List<RankedTest> tests, Terminal terminal) {
        Table table = new Table()
                .right("#")
                .left("Test")
                .right("Risk")
                .right("Adds")
                .right("Time")
                .left("Outcome")
                .left("Reason");
        tests.forEach(test -> table.add(
                Integer.toString(test.getPlace()),
                terminal.name(test.getId()),
                Figures.risk(test.getRisk()),
                Figures.risk(test.getAdded()),
                Figures.duration(test.getSeconds()),
                test.getOutcome(),
                test.getReason()));
        return table;
    }
}
