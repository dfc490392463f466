package dev.barbell.cli;

import com.google.gson.JsonArray;
import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.Reliability;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Dataset;
import dev.barbell.core.report.ReliabilityDatasets;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.model.program.Names;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "reliability",
        description = "Rank methods by how much they need guarding, and list the variables on the critical path.")
final class ReliabilityCommand extends ProjectCommand<ReliabilityTables> {
    private static final int ROWS = 15;

    private enum Form {
        TEXT,
        JSON,
        CSV,
        ARFF
    }

    private enum Rows {
        METHODS,
        VARIABLES
    }

    private record PathJson(String method, Set<String> methods, List<CriticalPath.Flow> flows) {}

    private record Json(JsonArray methods, PathJson criticalPath, JsonArray variables, List<String> notes) {}

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "Take the critical path from this method, as in Steps.run (default: the first by priority).")
    private String method = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, csv or arff.")
    private Form form = Form.TEXT;

    @Option(
            names = "--table",
            paramLabel = "ROWS",
            description = "What csv and arff hold: methods (the default) or variables.")
    private Rows rows = Rows.METHODS;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    ReliabilityTables compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        try (ReliabilityOperations operations = session.reliability(host)) {
            Reliability reliability = operations.analyze();
            return ReliabilityTables.of(reliability, reliability.pathFrom(method));
        }
    }

    @Override
    int print(ReliabilityTables tables, Terminal terminal) throws IOException {
        List<String> notes = Stream.concat(tables.notes().stream(), tables.reliability().analysis().notes().stream())
                .toList();
        ReliabilityDatasets datasets = new ReliabilityDatasets(tables);
        int most = top.or(Integer.MAX_VALUE);
        Dataset<?> dataset = rows == Rows.METHODS ? datasets.methods() : datasets.variables();
        switch (form) {
            case TEXT -> printText(tables, terminal);
            case JSON ->
                terminal.json(new Json(
                        datasets.methods().first(most).toJson(),
                        new PathJson(
                                tables.path().root().key(),
                                tables.path().methods(),
                                tables.path().flows()),
                        datasets.variables().first(most).toJson(),
                        notes));
            case CSV -> dataset.first(most).writeCsv(terminal.out());
            case ARFF -> dataset.first(most).writeArff(terminal.out());
        }
        if (form == Form.TEXT) {
            terminal.notes(notes);
        } else if (form != Form.JSON) {
            notes.forEach(terminal::message);
        }
        return Main.DONE;
    }

    private void printText(ReliabilityTables tables, Terminal terminal) {
        Table methods = new Table()
                .right("Priority")
                .right("Calls")
                .right("Lines")
                .right("Bytes")
                .right("Reach")
                .right("McCabe")
                .right("Volume")
                .left("Path")
                .left("Method");
        top.section(
                terminal,
                methods,
                tables.methods(),
                ROWS,
                each -> methods.add(
                        Figures.risk(each.priority()),
                        Figures.plain((double) each.calls()),
                        Integer.toString(each.metrics().logicalLines()),
                        Integer.toString(each.metrics().bytecodeSize()),
                        Integer.toString(each.propagation()),
                        Integer.toString(each.metrics().mcCabe()),
                        Figures.plain(Math.rint(each.metrics().volume())),
                        tables.isOnPath(each) ? "yes" : "",
                        Names.withoutPackages(each.key())));
        Table variables = new Table()
                .right("P(fault)")
                .right("Accesses")
                .left("Type")
                .right("Predicted")
                .right("Measured")
                .left("Variable");
        top.section(
                terminal,
                variables,
                tables.variables(),
                ROWS,
                row -> variables.add(
                        Figures.tiny(row.onPath().faultProbability()),
                        Figures.plain((double) row.onPath().accesses()),
                        row.variable().type(),
                        Figures.tiny(row.predicted().relativeImportance()),
                        row.say(each -> Figures.tiny(each.relativeImportance())),
                        row.label()));
        terminal.line(tables.pathSentence() + " Predicted and Measured are their relative importance.");
        terminal.line(tables.forecast().sentence());
        terminal.line(tables.campaignSentence() + (tables.trials().isEmpty() ? " 'barbell inject' does that." : ""));
    }
}
