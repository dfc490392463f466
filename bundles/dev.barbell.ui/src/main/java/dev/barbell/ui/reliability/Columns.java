package dev.barbell.ui.reliability;

import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.program.Names;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.text.Figures;
import dev.barbell.ui.widgets.Column;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The columns of the Reliability view's tables. Export... has every figure. */
final class Columns {
    /** Sorts below any figure. */
    private static final double UNMEASURED = Double.NEGATIVE_INFINITY;

    private Columns() {}

    static List<Column<MethodPriority>> ofMethods(Predicate<MethodPriority> onPath) {
        return List.of(
                Column.ofText("Method", "The highest priority first", 60, MethodPriority::key, Names::withoutPackages),
                Column.ofNumber(
                        "Priority",
                        "P(execution) × P(corruption) × propagation",
                        9,
                        MethodPriority::priority,
                        Figures::risk),
                Column.ofText(
                        "On path",
                        "Whether it is on the critical path",
                        7,
                        method -> onPath.test(method) ? "yes" : "",
                        Function.identity()),
                Column.ofNumber(
                        "Calls", "In all recorded tests", 11, method -> (double) method.calls(), Figures::plain),
                Column.ofCount(
                        "Lines", "Logical lines", 5, method -> method.metrics().logicalLines()),
                Column.ofCount(
                        "Bytes",
                        "Of its bytecode",
                        5,
                        method -> method.metrics().bytecodeSize()),
                Column.ofCount(
                        "Reach", "Propagation: 1 and the methods that its flows reach", 6, MethodPriority::propagation),
                Column.ofCount(
                        "McCabe",
                        "Cyclomatic complexity",
                        7,
                        method -> method.metrics().mcCabe()),
                Column.ofCount(
                        "Nesting",
                        "Of its deepest statement",
                        7,
                        method -> method.metrics().largestNesting()),
                Column.ofNumber(
                        "Volume",
                        "Halstead's",
                        7,
                        method -> method.metrics().volume(),
                        volume -> Figures.plain(Math.rint(volume))),
                Column.ofNumber(
                        "Difficulty",
                        "Halstead's",
                        8,
                        method -> method.metrics().difficulty(),
                        Figures::plain));
    }

    static List<Column<VariableRow>> ofVariables() {
        return List.of(
                Column.ofText("Variable", "With its method or class", 50, VariableRow::label, Function.identity()),
                Column.ofText("Type", "As declared", 10, row -> row.variable().type(), Function.identity()),
                Column.ofNumber(
                        "P(fault)",
                        "Its share of the accesses times its share of the bytes",
                        8,
                        row -> row.onPath().faultProbability(),
                        Figures::tiny),
                Column.ofNumber(
                        "Predicted",
                        "Relative importance, as the model predicts it",
                        9,
                        row -> row.predicted().relativeImportance(),
                        Figures::tiny),
                measured(
                        "Measured",
                        "Relative importance, as the campaign measured it",
                        9,
                        Importance::relativeImportance,
                        each -> Figures.tiny(each.relativeImportance())),
                measured(
                        "Failure rate",
                        "Measured, with its 95% interval",
                        15,
                        Importance::failureRate,
                        Importance::rateInWords),
                measured(
                        "σ",
                        "Measured: the most classes that held a corrupted variable",
                        2,
                        Importance::spatial,
                        each -> Figures.plain(each.spatial())),
                measured(
                        "τ",
                        "Measured: the most steps with a corrupted variable",
                        7,
                        Importance::temporal,
                        each -> Figures.plain(each.temporal())),
                measured(
                        "Unnoticed",
                        "Trials in which the flow changed and the test passed",
                        9,
                        Importance::unnoticed,
                        each -> each.unnoticed() + " of " + each.trials()));
    }

    private static Column<VariableRow> measured(
            String title,
            String meaning,
            int width,
            ToDoubleFunction<Importance> figure,
            Function<Importance, String> text) {
        ToDoubleFunction<VariableRow> value = row -> row.measured() == null
                ? UNMEASURED
                : figure.applyAsDouble(row.measured().importance());
        return new Column<>(
                title,
                meaning,
                width,
                true,
                row -> row.say(text),
                row -> row.measured() == null ? "" : (Object) value.applyAsDouble(row),
                Comparator.comparingDouble(value));
    }

    static List<Column<TrialRow>> ofTrials() {
        return List.of(
                Column.ofText(
                        "Trial",
                        "Its id, as 'barbell inject --replay' takes it",
                        11,
                        TrialRow::id,
                        Function.identity()),
                Column.ofText(
                        "Effect",
                        "Unnoticed: the flow changed and the test passed",
                        13,
                        TrialRow::effect,
                        Function.identity()),
                Column.ofText("Variable", "Its simple name", 17, TrialRow::name, Function.identity()),
                Column.ofText("At", "The read that the fault fell on", 28, TrialRow::where, Function.identity()),
                Column.ofText("Fault", "What was done to the value", 28, TrialRow::fault, Function.identity()),
                Column.ofText("Test", "The one that ran", 45, TrialRow::test, Names::withoutPackages),
                Column.ofCount("σ", "The classes that held a corrupted variable", 2, TrialRow::spatial),
                Column.ofCount("τ", "The steps with a corrupted variable", 7, TrialRow::temporal));
    }
}
