package dev.barbell.cli;

import com.google.gson.JsonArray;
import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.Forecast;
import dev.barbell.core.analysis.Reliability;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.ReliabilityDatasets;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.program.Names;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.text.Figures;
import dev.barbell.predict.MethodLearner;
import dev.barbell.predict.Predictor;
import dev.barbell.predict.Study;
import dev.barbell.predict.VariableLearner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "predict",
        description =
                "Predict the critical methods and the variables to guard without injecting, or train a model on campaigns.")
final class PredictCommand extends ProjectCommand<ReliabilityTables> {
    private static final int ROWS = 10;

    private record MethodJson(String name, double predictedProbability, boolean predictedCritical, boolean critical) {}

    private record Json(
            String method,
            List<MethodJson> methods,
            JsonArray variables,
            MethodLearner methodLearner,
            VariableLearner variableLearner,
            List<String> trainedOn,
            Study study,
            List<String> notes) {}

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "Take the critical path from this method (default: the first by priority).")
    private String method = "";

    @Option(
            names = "--model",
            paramLabel = "FILE",
            description =
                    "The model to use, or with --train to write (default: the project's own, or else the shipped one).")
    private @Nullable Path file;

    @Option(names = "--train", description = "Train a model on the project's campaigns first.")
    private boolean train;

    @Option(names = "--with", paramLabel = "PROJECT", description = "Train on this project's campaigns too.")
    private List<Path> others = new ArrayList<>();

    @Option(names = "--with-shipped", description = "Train on the rows of the shipped model too.")
    private boolean withShipped;

    @Option(
            names = "--miss-cost",
            paramLabel = "N",
            converter = TopOption.Positive.class,
            description = "In training, how many false alarms a missed method is worth (default: 10).")
    private @Nullable Integer missCost;

    @Option(
            names = "--study",
            description = "Show how the learners compare, the attributes' ranking and the learning curve.")
    private boolean study;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    private final List<String> notes = new ArrayList<>();

    @Override
    ReliabilityTables compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (!train && (!others.isEmpty() || withShipped || missCost != null)) {
            throw new InputException("--with, --with-shipped and --miss-cost are for training. Add --train.");
        }
        Path named = train && file != null ? OutputFile.prepare(file) : file;
        try (ReliabilityOperations operations = session.reliability(host)) {
            Predictor model = train || named == null ? null : operations.readModel(named);
            Reliability reliability = operations.analyze();
            CriticalPath path = reliability.pathFrom(method);
            if (train) {
                Path target = Objects.requireNonNullElse(named, operations.ownModel());
                model = operations.train(
                        others, withShipped, Objects.requireNonNullElse(missCost, Study.USUAL_MISS_COST), target);
                notes.add("Wrote the model to " + target
                        + ". It has seen this project, so only its cross-validation says how well it predicts.");
            }
            return new ReliabilityTables(
                    reliability, path, null, model == null ? reliability.model() : model, Importance.Exponents.USUAL);
        }
    }

    @Override
    int print(ReliabilityTables tables, Terminal terminal) throws IOException {
        notes.addAll(tables.reliability().analysis().notes());
        Predictor model = tables.forecast().model();
        switch (output.format()) {
            case TEXT -> {
                if (study || train) {
                    new StudyListing(model).printTo(terminal);
                }
                printMethods(tables.forecast().methods(), model.study(), terminal);
                printVariables(tables, terminal);
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        tables.path().root().key(),
                        top.of(tables.forecast().methods()).stream()
                                .map(each -> new MethodJson(
                                        each.method().key(), each.probability(), each.alarm(), each.onPath()))
                                .toList(),
                        ReliabilityDatasets.variables(top.of(tables.variables()))
                                .toJson(),
                        model.study().forMethods().learner(),
                        model.study().forVariables().learner(),
                        model.variables().projects(),
                        model.study(),
                        notes));
            case CSV -> {
                ReliabilityDatasets.variables(top.of(tables.variables())).writeCsv(terminal.out());
                notes.forEach(terminal::message);
            }
        }
        return Main.DONE;
    }

    private void printMethods(List<Forecast.OfMethod> methods, Study compared, Terminal terminal) {
        List<Forecast.OfMethod> alarms =
                methods.stream().filter(Forecast.OfMethod::alarm).toList();
        terminal.line("Stage one, by " + compared.forMethods().learner().label() + ", predicts "
                + Figures.count(alarms.size(), "method") + " of the " + methods.size()
                + " that ran to be critical. The slice has "
                + methods.stream().filter(Forecast.OfMethod::onPath).count() + ", and "
                + alarms.stream().filter(Forecast.OfMethod::onPath).count() + " of those are among them.");
        Table table = new Table().right("Predicted").left("In the slice").left("Method");
        top.section(
                terminal,
                table,
                alarms,
                ROWS,
                each -> table.add(
                        Figures.percent(each.probability()),
                        each.onPath() ? "yes" : "no",
                        Names.withoutPackages(each.method().key())));
    }

    private void printVariables(ReliabilityTables tables, Terminal terminal) {
        List<VariableRow> guarded = tables.variables().stream()
                .filter(row -> row.predicted().top() != null)
                .toList();
        Table table = new Table()
                .right("Top")
                .right("Predicted importance")
                .right("P(fault)")
                .left("Type")
                .left("Variable to guard");
        top.section(
                terminal,
                table,
                guarded,
                4 * ROWS,
                row -> table.add(
                        row.predicted().top() + "%",
                        Figures.tiny(row.predicted().relativeImportance()),
                        Figures.tiny(row.onPath().faultProbability()),
                        row.variable().type(),
                        row.label()));
        terminal.line(tables.pathSentence() + " " + tables.forecast().sentence());
    }
}
