package dev.barbell.cli.reliability;

import dev.barbell.cli.command.ProjectCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.MethodPriority;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "reliability",
        description = "Rank methods by how much they need guarding, and list the variables on the critical path.")
public final class ReliabilityCommand extends ProjectCommand {
    private static final int ROWS = 15;

    private enum Output {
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

    private record Json(
            ResultTable<MethodPriority> methods,
            PathJson criticalPath,
            ResultTable<VariableRow> variables,
            List<String> notes) {}

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "Take the critical path from this method, as in Steps.run (default: the first by priority).")
    private String method = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, csv or arff.")
    private Output form = Output.TEXT;

    @Option(
            names = "--table",
            paramLabel = "ROWS",
            description = "What csv and arff hold: methods (the default) or variables.")
    private Rows rows = Rows.METHODS;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        try (ReliabilityOperations operations = session.reliability(host)) {
            ReliabilityAnalysis reliability = operations.analyze();
            return printout(ReliabilityTables.of(reliability, reliability.pathFrom(method)));
        }
    }

    private Printout printout(ReliabilityTables tables) throws IOException {
        List<String> notes = Stream.concat(tables.notes().stream(), tables.reliability().analysis().notes().stream())
                .toList();
        int most = top.or(Integer.MAX_VALUE);
        ResultTable<?> chosen = (rows == Rows.METHODS ? tables.methodTable() : tables.variableTable()).first(most);
        if (form == Output.ARFF) {
            return Format.ofData(out -> chosen.writeArff(rows.name().toLowerCase(Locale.ROOT), out), notes);
        }
        Printout text = terminal -> {
            top.print(tables.methodTable(), ROWS, terminal);
            top.print(tables.variableTable(), ROWS, terminal);
            terminal.line(tables.pathSentence() + " Predicted and Measured are their relative importance.");
            terminal.line(tables.forecast().sentence());
            terminal.line(
                    tables.campaignSentence() + (tables.trials().isEmpty() ? " 'barbell inject' does that." : ""));
        };
        CriticalPath path = tables.path();
        return Format.valueOf(form.name())
                .of(
                        text,
                        () -> new Json(
                                tables.methodTable().first(most),
                                new PathJson(path.root().key(), path.methods(), path.flows()),
                                tables.variableTable().first(most),
                                notes),
                        chosen::writeCsv,
                        notes);
    }
}
