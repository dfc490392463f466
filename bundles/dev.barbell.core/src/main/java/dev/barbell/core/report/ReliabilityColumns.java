package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import com.google.common.base.CaseFormat;
import dev.barbell.core.report.Column.Kind;
import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.LearningAttribute;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.TrialEffect;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The columns of {@link ReliabilityTables}. A predicted figure's key starts with "predicted". */
public final class ReliabilityColumns {
    public static final List<Column<TrialRow>> TRIALS = List.of(
            text("Trial", "Its id, as 'barbell inject --replay' takes it", 11, TrialRow::id)
                    .field("id"),
            field("variable", TrialRow::variable),
            field("test", TrialRow::test),
            field("className", TrialRow::className),
            field("line", Kind.NUMBER, TrialRow::line),
            field("read", Kind.NUMBER, TrialRow::read),
            field("fault", TrialRow::fault),
            text("Effect", "Unnoticed: the flow changed and the test passed", 13, TrialRow::effect)
                    .field("effect"),
            text("Variable", "Its simple name", 17, TrialRow::name),
            text("At", "The read that the fault fell on", 28, TrialRow::where),
            text("Fault", "What was done to the value", 28, TrialRow::fault),
            text("Test", "The one that ran", 45, TrialRow::test)
                    .shownAs(trial -> ShortNames.withoutPackages(trial.test())),
            count("σ", "The classes that held a corrupted variable", TrialRow::spatial)
                    .wide(2)
                    .field("spatialImpact")
                    .notIn(TERMINAL, VIEW),
            count("", "", TrialRow::spatial).titled("Classes", "The classes that held a wrong value"),
            count("", "", TrialRow::temporal)
                    .titled("Reads", "How many reads of variables came while a value was wrong"),
            count("τ", "The steps with a corrupted variable", TrialRow::temporal)
                    .wide(7)
                    .field("temporalImpact")
                    .notIn(TERMINAL, VIEW));

    private static final Column<VariableRow> SPATIAL = measured(
                    "σ",
                    "Measured: the most classes that held a corrupted variable",
                    Importance::spatial,
                    each -> NumberFormats.plain(each.spatial()))
            .wide(2);

    private static final Column<VariableRow> TEMPORAL = measured(
            "τ",
            "Measured: the most steps with a corrupted variable",
            Importance::temporal,
            each -> NumberFormats.plain(each.temporal()));

    public static final List<Column<VariableRow>> VARIABLES = Stream.concat(
                    variableFields().stream(),
                    Stream.of(
                            text("Variable", "With its method or class", 50, VariableRow::label),
                            text(
                                    "Type",
                                    "As declared",
                                    10,
                                    (VariableRow row) -> row.variable().type()),
                            number(
                                            "P(fault)",
                                            "Its share of the accesses times its share of the bytes",
                                            (VariableRow row) -> row.onPath().faultProbability(),
                                            NumberFormats::tiny)
                                    .notIn(VIEW),
                            count("", "", (VariableRow row) -> row.predicted().rank())
                                    .titled("Predicted place", "Number 1 is expected to do most harm when it is wrong"),
                            number(
                                            "",
                                            "",
                                            (VariableRow row) -> row.measured() == null
                                                    ? null
                                                    : row.measured().rank(),
                                            NumberFormats::plain)
                                    .titled("Measured place", "Number 1 did most harm when faults were injected"),
                            number(
                                            "Predicted",
                                            "Relative importance, as the model predicts it",
                                            (VariableRow row) -> row.predicted().relativeImportance(),
                                            NumberFormats::tiny)
                                    .notIn(VIEW),
                            measured(
                                            "Measured",
                                            "Relative importance, as the campaign measured it",
                                            Importance::relativeImportance,
                                            each -> NumberFormats.tiny(each.relativeImportance()))
                                    .notIn(VIEW),
                            measured(
                                            "Failure rate",
                                            "Measured, with its 95% interval",
                                            Importance::failureRate,
                                            Importance::rateInWords)
                                    .wide(15),
                            SPATIAL.notIn(VIEW),
                            TEMPORAL.notIn(VIEW),
                            SPATIAL.titled("Classes", "The most classes that one wrong value spread to"),
                            TEMPORAL.titled("Reads", "The most reads of variables that came while a value was wrong"),
                            measured(
                                    "Unnoticed",
                                    "Trials in which the flow changed and the test passed",
                                    Importance::unnoticed,
                                    each -> each.unnoticed() + " of " + each.trials())))
            .toList();

    private ReliabilityColumns() {}

    public static List<Column<MethodPriority>> ofMethods(Predicate<MethodPriority> onPath) {
        List<Column<MethodPriority>> columns = new ArrayList<>(List.of(
                text("Method", "The highest priority first", 60, MethodPriority::key)
                        .shownAs(method -> ShortNames.withoutPackages(method.key()))
                        .field("name"),
                RankingColumns.risk("Priority", "P(execution) × P(corruption) × propagation", MethodPriority::priority)
                        .notIn(VIEW),
                Column.share("Work", "Its share of the lines that the tests run", MethodPriority::execution),
                text("On path", "Whether it is on the critical path", 7, method -> onPath.test(method) ? "yes" : ""),
                number("Calls", "In all recorded tests", MethodPriority::calls, NumberFormats::plain)
                        .wide(11),
                count("Lines", "Logical lines", method -> method.metrics().logicalLines()),
                count(
                                "Bytes",
                                "Of its bytecode",
                                (MethodPriority method) -> method.metrics().bytecodeSize())
                        .notIn(VIEW),
                count("Reach", "The methods that its values can reach, itself included", MethodPriority::propagation),
                count(
                                "McCabe",
                                "Cyclomatic complexity",
                                (MethodPriority method) -> method.metrics().mcCabe())
                        .notIn(VIEW),
                count("", "", (MethodPriority method) -> method.metrics().mcCabe())
                        .titled("Complexity", "One more than its number of branches"),
                count(
                                "Nesting",
                                "Of its deepest statement",
                                (MethodPriority method) -> method.metrics().largestNesting())
                        .notIn(TERMINAL),
                number(
                                "Volume",
                                "Halstead's",
                                (MethodPriority method) -> method.metrics().volume(),
                                volume -> NumberFormats.plain(Math.rint(volume)))
                        .notIn(VIEW),
                number(
                                "Difficulty",
                                "Halstead's",
                                (MethodPriority method) -> method.metrics().difficulty(),
                                NumberFormats::plain)
                        .notIn(TERMINAL, VIEW),
                field("file", method -> method.routine().path()),
                figure("line", method -> method.place().body().line())));
        LearningAttribute.OF_METHODS.forEach(attribute -> columns.add(figure(attribute.name(), attribute::of)));
        columns.add(field("critical", Kind.BOOLEAN, onPath::test));
        return columns;
    }

    private static List<Column<VariableRow>> variableFields() {
        List<Column<VariableRow>> fields = new ArrayList<>(List.of(
                field("id", row -> row.variable().id()),
                field("name", row -> row.variable().name()),
                field(
                        "method",
                        row -> row.variable().method().isEmpty()
                                ? row.variable().className()
                                : row.variable().method()),
                field("kind", row -> row.variable().kind().label()),
                field("type", row -> row.variable().type()),
                field("file", row -> row.variable().path()),
                figure("line", row -> row.variable().line())));
        LearningAttribute.OF_VARIABLES.forEach(
                attribute -> fields.add(figure(attribute.name(), row -> attribute.of(row.onPath()))));
        fields.add(figure("predictedRelativeImportance", row -> row.predicted().relativeImportance()));
        fields.add(figure("predictedRank", row -> row.predicted().rank()));
        fields.add(field("predictedTop", Kind.NUMBER, row -> row.predicted().top()));
        fields.add(measured("trials", Importance::trials));
        Stream.of(TrialEffect.values())
                .filter(effect -> effect != TrialEffect.VOID)
                .forEach(effect -> fields.add(measured(
                        CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, effect.name()),
                        each -> each.effects().count(effect))));
        fields.addAll(List.of(
                measured("failureRate", Importance::failureRate),
                measured("failureRateLow", Importance::lowestRate),
                measured("failureRateHigh", Importance::highestRate),
                measured("spatialImpact", Importance::spatial),
                measured("temporalImpact", Importance::temporal),
                measured("importance", Importance::importance),
                measured("relativeImportance", Importance::relativeImportance)));
        return fields;
    }

    private static Column<VariableRow> measured(
            String title, String meaning, ToDoubleFunction<Importance> figure, Function<Importance, String> text) {
        return number(
                        title,
                        meaning,
                        (VariableRow row) ->
                                row.importance().map(figure::applyAsDouble).orElse(null),
                        Double::toString)
                .shownAs(row -> row.importance().map(text).orElse(""));
    }

    private static Column<VariableRow> measured(String key, ToDoubleFunction<Importance> value) {
        return figure(key, row -> row.importance().map(value::applyAsDouble).orElse(Double.NaN));
    }

    /** A whole number is written as one. */
    private static <T> Column<T> figure(String key, ToDoubleFunction<T> value) {
        return field(key, Kind.NUMBER, row -> {
            double number = value.applyAsDouble(row);
            return Double.isNaN(number) ? null : number == Math.rint(number) ? (Object) (long) number : (Object) number;
        });
    }
}
