package dev.barbell.cli.reliability;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.OutputFile;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.analysis.PathPrediction;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.predict.LearnerComparison;
import dev.barbell.predict.MethodLearner;
import dev.barbell.predict.Predictor;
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
public final class PredictCommand extends FormattedCommand {
    private static final int ROWS = 10;

    private static final List<Column<PathPrediction.OfMethod>> METHODS = List.of(
            Column.name(
                            "Method",
                            "",
                            60,
                            (PathPrediction.OfMethod each) -> each.method().key())
                    .field("name"),
            Column.number("Predicted", "", PathPrediction.OfMethod::probability, NumberFormats::percent)
                    .field("predictedProbability"),
            Column.field("predictedCritical", PathPrediction.OfMethod::alarm),
            Column.text("In the slice", "", 3, each -> each.onPath() ? "yes" : "no"),
            Column.field("critical", PathPrediction.OfMethod::onPath));
    private static final List<Column<VariableRow>> TO_GUARD = List.of(
            Column.number("Top", "", row -> row.predicted().top(), percent -> (int) percent + "%"),
            Column.number("Predicted importance", "", row -> row.predicted().relativeImportance(), NumberFormats::tiny),
            Column.number("P(fault)", "", row -> row.onPath().faultProbability(), NumberFormats::tiny),
            Column.text("Type", "", 10, row -> row.variable().type()),
            Column.text("Variable to guard", "", 50, VariableRow::label));

    private record Json(
            String method,
            ResultTable<PathPrediction.OfMethod> methods,
            ResultTable<VariableRow> variables,
            MethodLearner methodLearner,
            VariableLearner variableLearner,
            List<String> trainedOn,
            LearnerComparison study,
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
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (!train && (!others.isEmpty() || withShipped || missCost != null)) {
            throw new InputException("--with, --with-shipped and --miss-cost are for training. Add --train.");
        }
        Path named = train && file != null ? OutputFile.prepare(file) : file;
        try (ReliabilityOperations operations = session.reliability(host)) {
            Predictor model = train || named == null ? null : operations.readModel(named);
            ReliabilityAnalysis reliability = operations.analyze();
            CriticalPath path = reliability.pathFrom(method);
            List<String> notes = new ArrayList<>(reliability.analysis().notes());
            if (train) {
                Path target = Objects.requireNonNullElse(named, operations.ownModel());
                model = operations.train(
                        others,
                        withShipped,
                        Objects.requireNonNullElse(missCost, LearnerComparison.USUAL_MISS_COST),
                        target);
                notes.add(
                        0,
                        "Wrote the model to " + target
                                + ". It has seen this project, so only its cross-validation says how well it predicts.");
            }
            return printout(
                    new ReliabilityTables(
                            reliability,
                            path,
                            null,
                            model == null ? reliability.model() : model,
                            Importance.Exponents.USUAL),
                    notes);
        }
    }

    private Printout printout(ReliabilityTables tables, List<String> notes) {
        Predictor model = tables.forecast().model();
        Printout text = terminal -> {
            if (study || train) {
                new StudyListing(model).printTo(terminal);
            }
            printMethods(tables.forecast().methods(), model.study(), terminal);
            top.print(
                    new ResultTable<>(
                            tables.variables().stream()
                                    .filter(row -> row.predicted().top() != null)
                                    .toList(),
                            TO_GUARD),
                    4 * ROWS,
                    terminal);
            terminal.line(tables.pathSentence() + " " + tables.forecast().sentence());
        };
        ResultTable<VariableRow> variables = tables.variableTable().first(top.or(Integer.MAX_VALUE));
        return format().of(
                        text,
                        () -> new Json(
                                tables.path().root().key(),
                                new ResultTable<>(top.of(tables.forecast().methods()), METHODS),
                                variables,
                                model.study().forMethods().learner(),
                                model.study().forVariables().learner(),
                                model.variables().projects(),
                                model.study(),
                                notes),
                        variables::writeCsv,
                        notes);
    }

    private void printMethods(List<PathPrediction.OfMethod> methods, LearnerComparison compared, Terminal terminal) {
        List<PathPrediction.OfMethod> alarms =
                methods.stream().filter(PathPrediction.OfMethod::alarm).toList();
        terminal.line("Stage one, by " + compared.forMethods().learner().label() + ", predicts "
                + NumberFormats.count(alarms.size(), "method") + " of the " + methods.size()
                + " that ran to be critical. The slice has "
                + methods.stream().filter(PathPrediction.OfMethod::onPath).count() + ", and "
                + alarms.stream().filter(PathPrediction.OfMethod::onPath).count() + " of those are among them.");
        top.print(new ResultTable<>(alarms, METHODS), ROWS, terminal);
    }
}
